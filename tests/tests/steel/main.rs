//! An application's own Steel gives the same results as the sandbox.

mod generated;
mod period;
mod programs;
mod routes;
mod vocabulary;
