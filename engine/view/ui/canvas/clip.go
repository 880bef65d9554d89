package canvas

// Clipped cuts all that draw paints to an area, within any clip that is already in force.
func (c *Canvas) Clipped(area Rect, draw func()) {
	outer := c.clip
	c.clip = new(c.Visible(area))
	draw()
	c.clip = outer
}

// Visible is the part of an area that the present clip leaves. It has no width or no height if there is none.
func (c *Canvas) Visible(area Rect) Rect {
	if c.clip == nil {
		return area
	}
	return area.Intersect(*c.clip)
}
