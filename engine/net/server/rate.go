package server

import "emberbox/engine/core/rate"

// What a guest may do. docs/hosting.md lists these.
var (
	trafficRate     = rate.Limit{PerSecond: 300, Burst: 1500} // a message counts 1, and 1 more for each trafficBytes; over it is a flood
	requestRate     = rate.Limit{PerSecond: 30, Burst: 120}   // anything but input
	interactionRate = rate.Limit{PerSecond: 20, Burst: 30}
	chatRate        = rate.Limit{PerSecond: 1, Burst: 8}
	guessRate       = rate.Limit{PerSecond: 0.1, Burst: 5} // wrong passwords from one address
	catalogRate     = rate.Limit{PerSecond: 0.5, Burst: 4} // changes of language; further ones wait
)

// What a guest is sent of things far away.
var (
	farCueRate  = rate.Limit{PerSecond: 30, Burst: 120}
	farHurtRate = rate.Limit{PerSecond: 15, Burst: 60}
)

const trafficBytes = 256
