// Package transporttest has bad networks to test on: one that counts in ticks, and one that loses real packets.
package transporttest

import (
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"emberbox/engine/net/transport"
)

// Network holds messages back as a reliable stream would. The same seed gives the same delays.
type Network struct {
	Now    int     // in ticks; the test advances it
	Delay  int     // ticks, each way
	Loss   float64 // the share of packets that have to be sent again
	Random *rand.Rand
}

// Pipe is transport.Pipe across the network. It is for one goroutine.
func (n *Network) Pipe() (a, b transport.Conn) {
	a, b = transport.Pipe()
	there, back := &[]int{}, &[]int{}
	return &slowEnd{a, n, there, back}, &slowEnd{b, n, back, there}
}

type slowEnd struct {
	transport.Conn
	network *Network
	out, in *[]int // when each message on its way arrives
}

func (e *slowEnd) Send(message []byte) error {
	const noticeTicks = 3 // for later packets to show that one is missing
	n := e.network
	arrival := n.Now + n.Delay
	for n.Loss > 0 && n.Random.Float64() < n.Loss {
		arrival += 2*n.Delay + noticeTicks
	}
	err := e.Conn.Send(message)
	if err == nil {
		*e.out = append(*e.out, arrival)
	}
	return err
}

func (e *slowEnd) Poll() ([]byte, error) {
	if len(*e.in) > 0 {
		if (*e.in)[0] > e.network.Now {
			return nil, nil
		}
		*e.in = (*e.in)[1:]
	}
	return e.Conn.Poll()
}

// Relay passes one client's UDP packets to a server and back, late and not all.
type Relay struct {
	Address string // for the client to dial
	Dropped atomic.Int64
}

// NewRelay listens on loopback until the test ends. delay is each way.
func NewRelay(t testing.TB, server string, delay time.Duration, loss float64) *Relay {
	socket, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	far, err := net.ResolveUDPAddr("udp", server)
	if err != nil {
		t.Fatal(err)
	}
	type packet struct {
		data []byte
		to   *net.UDPAddr
		due  time.Time
	}
	relay, flying := &Relay{Address: socket.LocalAddr().String()}, make(chan packet, 4096)
	var running sync.WaitGroup
	running.Go(func() {
		defer close(flying)
		var near *net.UDPAddr
		for random := rand.New(rand.NewPCG(1, 2)); ; {
			data := make([]byte, 2048)
			size, from, err := socket.ReadFromUDP(data)
			if err != nil {
				return
			}
			to := near
			if from.Port != far.Port {
				near, to = from, far
			}
			if random.Float64() < loss {
				relay.Dropped.Add(1)
			} else {
				flying <- packet{data[:size], to, time.Now().Add(delay)}
			}
		}
	})
	running.Go(func() {
		for p := range flying {
			time.Sleep(time.Until(p.due))
			_, _ = socket.WriteToUDP(p.data, p.to)
		}
	})
	t.Cleanup(func() {
		socket.Close()
		running.Wait()
	})
	return relay
}
