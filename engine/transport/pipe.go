package transport

import "sync"

// Pipe joins two ends in memory. Each may be used from its own goroutine.
func Pipe() (a, b Conn) {
	there, back := &queue{}, &queue{}
	return &pipeEnd{out: there, in: back}, &pipeEnd{out: back, in: there}
}

type pipeEnd struct{ in, out *queue }

func (p *pipeEnd) Send(message []byte) error { return p.out.push(message) }
func (p *pipeEnd) Poll() ([]byte, error)     { return p.in.pop() }

func (p *pipeEnd) Close() error {
	p.in.end(ErrClosed)
	p.out.end(ErrClosed)
	return nil
}

// queue holds messages on their way.
type queue struct {
	mutex    sync.Mutex
	messages [][]byte
	bytes    int
	err      error
}

func (q *queue) push(message []byte) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.err == nil && q.bytes+len(message) > MaxBacklog {
		q.messages, q.err = nil, ErrStalled
	}
	if q.err == nil {
		q.messages, q.bytes = append(q.messages, message), q.bytes+len(message)
	}
	return q.err
}

func (q *queue) pop() ([]byte, error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.messages) == 0 {
		return nil, q.err
	}
	message := q.messages[0]
	q.messages[0], q.messages, q.bytes = nil, q.messages[1:], q.bytes-len(message)
	return message, nil
}

func (q *queue) end(err error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.err == nil {
		q.err = err
	}
}
