package main

import "math"

// batch is how many lessons add to the slopes before the knobs are turned.
const batch = 64

// A knob is a number being fitted. Lessons add to its slope, that of the loss.
type knob struct{ value, slope, meanSquare float64 }

// turn moves the knob downhill: by about the rate, if its slope is as steep as usual.
func (k *knob) turn(rate float64) {
	k.meanSquare += (k.slope*k.slope - k.meanSquare) / 100
	k.value, k.slope = k.value-rate*k.slope/math.Sqrt(k.meanSquare+0.1), 0
}
