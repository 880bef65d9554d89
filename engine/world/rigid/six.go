package rigid

import "math"

// six is a linear vector and then an angular one.
type six [6]float64

func sixOf(linear, angular vec) six {
	return six{linear.X, linear.Y, linear.Z, angular.X, angular.Y, angular.Z}
}

func (a *six) dot(b *six) float64 {
	return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5]
}

func (a *six) addScaled(b *six, s float64) {
	a[0] += s * b[0]
	a[1] += s * b[1]
	a[2] += s * b[2]
	a[3] += s * b[3]
	a[4] += s * b[4]
	a[5] += s * b[5]
}

// matrix is its rows.
type matrix [6]six

// addOuter adds s·a·bᵀ.
func (m *matrix) addOuter(a, b *six, s float64) {
	for i := range m {
		if a[i] != 0 {
			m[i].addScaled(b, s*a[i])
		}
	}
}

// factor replaces the lower half of a positive definite matrix by L, where it was L·Lᵀ. The diagonal is kept inverted.
func (m *matrix) factor() {
	for i := range m {
		for j := range i + 1 {
			sum := m[i][j]
			for k := range j {
				sum -= m[i][k] * m[j][k]
			}
			if j < i {
				m[i][j] = sum * m[j][j]
			} else {
				m[i][i] = 1 / math.Sqrt(greater(sum, 1e-13*math.Abs(m[i][i]))) // rounding must not make it negative
			}
		}
	}
}

// forward divides a vector by L.
func (m *matrix) forward(v *six) {
	for i := range m {
		sum := v[i]
		for k := range i {
			sum -= m[i][k] * v[k]
		}
		v[i] = sum * m[i][i]
	}
}

// backward divides a vector by Lᵀ.
func (m *matrix) backward(v *six) {
	for i := len(m) - 1; i >= 0; i-- {
		v[i] *= m[i][i]
		for k := range i {
			v[k] -= m[i][k] * v[i]
		}
	}
}
