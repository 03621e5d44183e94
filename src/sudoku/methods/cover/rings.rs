//! Circular doubly linked lists. A node that is taken out keeps its own links, so it can put
//! itself back, provided that nodes return in the reverse order: the dance.

pub struct Rings {
    pub previous: Vec<usize>,
    pub next: Vec<usize>,
}

impl Rings {
    /// Each node in a ring of its own.
    pub fn new(nodes: usize) -> Self {
        Self { previous: (0..nodes).collect(), next: (0..nodes).collect() }
    }

    /// One more node, in a ring of its own.
    pub fn grow(&mut self) {
        let node = self.next.len();
        self.previous.push(node);
        self.next.push(node);
    }

    pub fn append(&mut self, head: usize, node: usize) {
        self.previous[node] = self.previous[head];
        self.next[node] = head;
        self.put_back(node);
    }

    pub fn take_out(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        self.next[previous] = next;
        self.previous[next] = previous;
    }

    pub fn put_back(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        self.next[previous] = node;
        self.previous[next] = node;
    }
}
