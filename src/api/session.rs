//! Several reads of resources that belong together. On the local store they see one moment.

use super::{Api, Paged, Rpc, paged};
use crate::broker::Tx;
use crate::model::Result;

pub enum Session<'a> {
    Transaction(&'a mut Tx),
    /// Each call stands alone, which is all that a server offers.
    Separate(&'a Api),
}

impl Session<'_> {
    pub fn call<R: Rpc>(&mut self, request: R) -> Result<R::Response> {
        match self {
            Self::Transaction(tx) => request.read_in(tx),
            Self::Separate(api) => api.call(request),
        }
    }

    pub fn list<R: Paged>(&mut self, request: R) -> Result<Vec<R::Item>> {
        paged::collect(&request, |page| self.call(page))
    }
}

impl Api {
    /// Runs `steps`, which may be started over.
    pub fn read_together<T>(&self, steps: impl Fn(&mut Session) -> Result<T>) -> Result<T> {
        match self.engine() {
            Some(engine) => engine.read(|tx| steps(&mut Session::Transaction(tx))),
            None => steps(&mut Session::Separate(self)),
        }
    }
}
