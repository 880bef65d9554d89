// Package figure poses a model on a rig, from the state of an actor.
//
// # Bones
//
// A part moves with the bone of its name, or else with its Parent bone, or else with the figure as a whole. A bone
// turns about the pivot of its part; a bone with no part takes its parent's pivot. A body height is the height of the
// model at rest.
//
// # Layers
//
// Animations are picked by name, and any may be absent. Each layer overrides only the bones that it names, and every
// change is cross-faded. From the bottom up:
//
//  1. The gait, with what stands in for each in brackets: idle; walk (run, idle); run (walk, idle), above 1.15 times
//     the creature's Speed; jump (fall, idle); fall (jump, idle); swim (walk, idle); fly (idle); sit (idle); ride (sit,
//     idle), on a creature; dead (the figure tips over). With a Stride, a gait advances with the distance travelled, so
//     feet do not slide, and runs backward when the creature does. A vehicle plays walk, swim or fly while it moves.
//  2. hold, while something is held.
//  3. The pose that a script asked for. It loops if it has Loop. Otherwise it plays once; furniture then keeps its
//     last pose, like an opened door, and a creature fades out of it.
//  4. The ability's Animation, or else the one named like the ability's Kind, or else attack. The ability times it:
//     buildup runs from 0 to 0.4, charging holds 0.4, action runs to 0.6 and recovery to 1. It leaves a sitter's hips
//     and legs alone.
//
// The rig's Head bone then follows half of the actor's pitch, and last of all aimed bones turn to their targets. The
// dead play their gait alone. A sitting actor's position is where its hips go, which are the pivot of the rig's root bone.
//
// # Keyframes
//
// Keyframes are joined by smooth curves that never overshoot. Angles are interpolated as plain degrees, so 0 to 360 is
// a full turn, and an even one if it loops. An animation that does not loop eases in and out. Rotation is about Z,
// then X, then Y. Positive X leans an upright bone forward and swings a hanging one back; positive Y turns it to its
// left; positive Z raises a left arm sideways.
//
// # Held things
//
// A weapon's origin, its grip, goes at the pivot of the rig's Hand bone. Its +Y, the blade, points along the hand's
// +Z, which is forward while the arm hangs down. Its +Z, the edge or face, points along the hand's -Y. It keeps its own
// Resolution and Scale. Other things are shrunk to fit a hand. In first person, an empty hand is shown with its arm.
package figure
