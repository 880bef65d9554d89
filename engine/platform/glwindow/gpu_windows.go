//go:build cgo

package glwindow

/*
// The drivers of a laptop with two GPUs give the fast one to a program that exports these.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"
