//! Changing a pair or a string in place, for which Steel has no function.
//!
//! A mutable type of our own would double the allocations of every list. Writing through the
//! shared pointer is sound while no reference into the value is alive, and two rules ensure that.
//! Steel holds values, never references into them, while it runs a hook. And no word runs inside
//! another: a word that needs a call replies with a request, and returns first.

use steel::gc::Shared;

use super::Datum;

#[derive(Clone, Copy)]
pub enum Half {
    Head,
    Tail,
}

/// Replaces one half of a pair. Any other value is left alone.
///
/// # Safety
///
/// No reference into that pair may be alive, such as one that came through [`halves`](super::halves).
pub unsafe fn set_half(pair: &Datum, half: Half, value: Datum) {
    let Datum::Pair(pair) = pair else { return };
    let field: *const Datum = match half {
        Half::Head => pair.car_ref(),
        Half::Tail => pair.cdr_ref(),
    };
    // The reference only gives the address. The right to write comes from the allocation's pointer.
    let field = pair.as_ptr().with_addr(field.addr()).cast::<Datum>().cast_mut();
    // SAFETY: the field is a live `Datum`, and the caller promises that nothing borrows it.
    drop(unsafe { field.replace(value) });
}

/// Edits a string. Any other value is left alone.
///
/// # Safety
///
/// No reference into that string may be alive, and `edit` must not make one.
pub unsafe fn edit_string(string: &Datum, edit: impl FnOnce(&mut String)) {
    if let Datum::StringV(text) = string {
        // SAFETY: the string is live, and the caller promises that nothing borrows it.
        edit(unsafe { &mut *Shared::as_ptr(text).cast_mut() });
    }
}
