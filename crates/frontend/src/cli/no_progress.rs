//! Stands in for `progress` in a build that is not interactive.

pub enum Progress {}

impl Progress {
    pub fn start(_: Option<u64>) -> Option<Self> {
        None
    }

    pub fn add_frame(&mut self) {
        match *self {}
    }
}
