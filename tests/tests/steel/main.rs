//! The Steel module and the interpreter give the same results.

mod generated;
mod programs;
mod routes;
mod vocabulary;
