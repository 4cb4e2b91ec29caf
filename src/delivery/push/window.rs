//! How many requests may be on their way to one endpoint.

use std::time::Duration;

/// What the smallest listen queue in common use, that of Python's `http.server`, takes without dropping a connection.
const SMALLEST: usize = 5;
const LARGEST: usize = 128;

/// An endpoint that needs a connection for each request is offered a new one about this often.
const CONNECTION_SPACING: Duration = Duration::from_millis(4);

#[derive(Debug)]
pub struct Window(usize);

impl Default for Window {
    fn default() -> Self {
        Self(SMALLEST)
    }
}

impl Window {
    pub fn size(&self) -> usize {
        self.0
    }

    /// One step for each success doubles the window with every round trip. An endpoint that closes its connections gets
    /// only as many as its slowness calls for, since more would overflow its listen queue and stall for seconds.
    pub fn succeeded(&mut self, took: Duration, keeps_connection: bool) {
        let useful = if keeps_connection { LARGEST } else { took.div_duration_f32(CONNECTION_SPACING) as usize };
        self.0 = useful.clamp(self.0 - 1, self.0 + 1).clamp(SMALLEST, LARGEST);
    }

    pub fn failed(&mut self) {
        self.0 = (self.0 / 2).max(SMALLEST);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(millis: u64, keeps_connection: bool) -> Window {
        let mut window = Window::default();
        (0..1000).for_each(|_| window.succeeded(Duration::from_millis(millis), keeps_connection));
        window
    }

    #[test]
    fn it_grows_with_success_and_halves_with_failure() {
        let mut window = settled(1, true);
        assert_eq!(window.size(), LARGEST);
        window.failed();
        assert_eq!(window.size(), LARGEST / 2);
    }

    #[test]
    fn an_endpoint_that_closes_connections_gets_many_only_if_it_is_slow() {
        assert_eq!([1, 202, 5000].map(|millis| settled(millis, false).size()), [SMALLEST, 50, LARGEST]);
    }
}
