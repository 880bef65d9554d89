package geom

import "testing"

func TestAnOrientationAgreesWithHeadingsAndGivesBackItsAngles(t *testing.T) {
	for yaw := -3.0; yaw < 3.1; yaw += 0.5 {
		pitch, roll := yaw/2.1, -yaw*0.9
		q := Oriented(yaw, pitch, roll)
		x, y, z := q.Axes()
		if !near(z, Direction(yaw, pitch)) || !near(V(q.Angles()), V(yaw, pitch, roll)) {
			t.Errorf("%v, %v, %v does not survive the round trip", yaw, pitch, roll)
		}
		if v := V(1, 2, 3); !near(q.Rotate(v), x.Add(y.Scale(2)).Add(z.Scale(3))) || !near(q.Inverse().Rotate(q.Rotate(v)), v) {
			t.Errorf("%v turns a vector unlike its axes", q)
		}
	}
	if got := V(Oriented(1, 90*Degree, 0).Angles()); !near(got, V(1, 90*Degree, 0)) {
		t.Errorf("straight up gives %v", got)
	}
}

func TestRotationsBlendTheShortWay(t *testing.T) {
	half := Oriented(170*Degree, 0, 0).Lerp(Oriented(-150*Degree, 0, 0), 0.5)
	if !near(half.Rotate(V(0, 0, 1)), Direction(190*Degree, 0)) || !near(Spun(V(0, 4, 0)).Spin(), V(0, 4-360*Degree, 0)) {
		t.Errorf("got %v", half)
	}
}
