//! The two functions that we take from Steel's library: `apply` and `call/cc`.
//!
//! Steel keeps the module of `call/cc` under one name with its `sync` feature, and under another
//! without. A crate cannot see the features of a dependency, so both names have a stand-in here,
//! and a glob import hides the one that Steel defines.

#![allow(dead_code, reason = "each build uses one stand-in and one kind of module")]

use std::ops::Deref;
use std::thread::LocalKey;

use steel::SteelVal;
use steel::steel_vm::builtin::BuiltInModule;

const PINNED: &str = "this version of Steel has `apply` and `call/cc`";

thread_local! {
    pub(super) static APPLY: SteelVal = steel::primitives::lists::list_module().try_get_ref("apply").expect(PINNED);
    pub(super) static CALL_CC: SteelVal = {
        use steel::steel_vm::primitives::*;
        META_MODULE.export("call/cc").or_else(|| STEEL_META_MODULE.export("call/cc")).expect(PINNED)
    };
}

struct Absent;

static META_MODULE: Absent = Absent;
static STEEL_META_MODULE: Absent = Absent;

impl Absent {
    fn export(&self, _: &str) -> Option<SteelVal> {
        None
    }
}

trait PerThread {
    fn export(&'static self, name: &str) -> Option<SteelVal>;
}

impl PerThread for LocalKey<BuiltInModule> {
    fn export(&'static self, name: &str) -> Option<SteelVal> {
        self.with(|module| module.try_get_ref(name))
    }
}

trait PerProcess: Deref<Target = BuiltInModule> {
    fn export(&self, name: &str) -> Option<SteelVal> {
        self.try_get_ref(name)
    }
}

impl<Lazy: Deref<Target = BuiltInModule>> PerProcess for Lazy {}
