//! The values that cross by reference: procedures, handles and the types of records.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use super::Value;
use crate::datum::{HandleType, Held};

/// Stands for a value that stays in its runtime, so it can go to any thread and outlive that runtime.
#[derive(Clone, Debug)]
pub(crate) struct Ticket(pub(crate) Arc<Stub>);

#[derive(Debug)]
pub(crate) struct Stub {
    pub(crate) address: usize,
    /// The value, as the prompt shows it.
    pub(crate) text: String,
}

impl PartialEq for Ticket {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A procedure of a program, for `Interpreter::apply` or [`Reply::call`](crate::Reply::call).
///
/// It keeps its variables alive, and they count towards the memory limit until its last clone is
/// dropped. In another interpreter, or after `reset`, it gives the error `foreign-value`.
#[derive(Clone, Debug, PartialEq)]
pub struct Procedure(pub(crate) Ticket);

/// A copy of a value that `define-record-type` made.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(crate) kind: Ticket,
    pub(crate) name: String,
    pub(crate) fields: Vec<(String, Value)>,
}

impl Record {
    /// The name of its type.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each field's name and value, in the order of the definition.
    pub fn fields(&self) -> &[(String, Value)] {
        &self.fields
    }
}

/// A value of the host's own, which a program can keep, compare and pass on, but not open or make.
///
/// Clones share the value. It belongs to the first interpreter that it enters: in another, or after
/// `reset`, it gives the error `foreign-value`.
///
/// ```
/// use bambin::{Context, Handle, HandleType, Interpreter};
///
/// struct Key(u8);
///
/// impl HandleType for Key {
///     fn name() -> &'static str {
///         "clé"
///     }
///
///     fn bytes(&self) -> usize {
///         size_of::<Self>()
///     }
/// }
///
/// let mut bambin = Interpreter::builder()
///     .word("ouvrir", "Ouvre une porte.", |_: &mut Context, key: Handle<Key>| key.0)
///     .build();
/// bambin.define("passe", Handle::new(Key(7)))?;
/// assert_eq!(bambin.eval::<u8>("(ouvrir passe)")?, 7);
/// assert_eq!(bambin.run("(ouvrir 7)").unwrap_err().code(), "wrong-type");
/// # Ok::<(), bambin::Error>(())
/// ```
pub struct Handle<T> {
    pub(super) any: AnyHandle,
    content: PhantomData<T>,
}

impl<T: HandleType> Handle<T> {
    /// A handle to `content`.
    pub fn new(content: T) -> Self {
        Self { any: AnyHandle(Arc::new(Held::new(content))), content: PhantomData }
    }
}

impl<T: HandleType> Deref for Handle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.any.content().expect("a handle is made for the type of its content")
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self { any: self.any.clone(), content: PhantomData }
    }
}

/// Whether both are clones of one handle.
impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.any == other.any
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.any.fmt(formatter)
    }
}

/// A [`Handle`] of any type.
#[derive(Clone)]
pub struct AnyHandle(pub(crate) Arc<Held>);

impl AnyHandle {
    /// The same handle, if it holds a `T`.
    pub fn downcast<T: HandleType>(&self) -> Option<Handle<T>> {
        self.content::<T>().map(|_| Handle { any: self.clone(), content: PhantomData })
    }

    fn content<T: Any>(&self) -> Option<&T> {
        (&*self.0.content as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyHandle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for AnyHandle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Handle").field(&self.0.name).finish()
    }
}
