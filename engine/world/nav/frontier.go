package nav

// frontier is a binary heap of nodes by estimated cost. container/heap would allocate for every push.
type frontier []candidate

type candidate struct {
	Node     int32   `save:"node"`
	Estimate float64 `save:"estimate"`
}

func (f *frontier) push(node int32, estimate float64) {
	heap := append(*f, candidate{node, estimate})
	for i := len(heap) - 1; i > 0 && heap[i].Estimate < heap[(i-1)/2].Estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) pop() int32 {
	heap, last := *f, len(*f)-1
	first := heap[0].Node
	heap[0] = heap[last]
	heap = heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].Estimate < heap[child].Estimate {
			child++
		}
		if heap[i].Estimate <= heap[child].Estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return first
}
