//! Several RPCs on resources that belong together. On the local store they share one transaction.

use super::{Api, Paged, Rpc, paged};
use crate::broker::Tx;
use crate::model::{Code, Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    /// Writes, and then takes it all back.
    DryRun,
}

pub enum Session<'a> {
    Transaction(&'a mut Tx),
    /// Each call stands alone, which is all that a server offers.
    Separate(&'a Api),
}

impl Session<'_> {
    pub fn call<R: Rpc>(&mut self, request: R) -> Result<R::Response> {
        match self {
            Self::Transaction(tx) => request.serve_in(tx),
            Self::Separate(api) => api.call(request),
        }
    }

    pub fn list<R: Paged>(&mut self, request: R) -> Result<Vec<R::Item>> {
        paged::collect(&request, |page| self.call(page))
    }
}

impl Api {
    /// Runs `steps`. On the local store they see one moment and take effect together or not at all, and they may be
    /// started over.
    pub fn session<T>(&self, access: Access, steps: impl Fn(&mut Session) -> Result<T>) -> Result<T> {
        let operation = |tx: &mut Tx| steps(&mut Session::Transaction(tx));
        match (self.engine(), access) {
            (Some(engine), Access::Read) => engine.read(operation),
            (Some(engine), Access::Write) => engine.write(operation),
            (Some(engine), Access::DryRun) => engine.dry_run(operation),
            (None, Access::DryRun) => Err(Error::new(Code::Unimplemented, "A server cannot take changes back.")),
            (None, _) => steps(&mut Session::Separate(self)),
        }
    }
}
