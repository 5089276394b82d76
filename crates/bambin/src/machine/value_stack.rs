//! The stack of values on which stretches work.
//!
//! A slot above the top is free: what it holds owns nothing, so it is overwritten without a drop.
//!
//! A value is written in two parts, its kind and its content, and a processor stalls when it then
//! moves both at once. So the commonest values are matched, and built again where they go.

use std::hint::black_box;
use std::mem::{forget, replace};
use std::ops::Index;

use crate::datum::{Datum, take};
use crate::dispatch::variables;

/// As many as a byte can number, so that the use of a slot needs no check of bounds.
pub(super) const SLOTS_PER_FRAME: usize = 1 << u8::BITS;

/// Twice that, so that a run of slots needs none either.
type Slots = [Datum; 2 * SLOTS_PER_FRAME];

#[derive(Default)]
pub(super) struct ValueStack(Vec<Datum>);

impl ValueStack {
    /// The frame of a call that has `height` values, from `base` on.
    #[inline(always)]
    pub(super) fn frame(&mut self, base: usize, height: u8) -> Frame<'_> {
        let slots = self.slots(base, 2 * SLOTS_PER_FRAME).try_into().expect("it has that length");
        // Without `black_box`, the compiler adds `base` again at each use of a slot.
        Frame { slots: black_box(slots), height }
    }

    #[inline(always)]
    pub(super) fn slots(&mut self, start: usize, count: usize) -> &mut [Datum] {
        while self.0.get(start..).is_none_or(|slots| slots.len() < count) {
            self.grow(start, count);
        }
        &mut self.0[start..][..count]
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, start: usize, count: usize) {
        self.0.resize_with(start + count + SLOTS_PER_FRAME / 8, || Datum::Void);
    }
}

/// The part of the stack that the running call uses. Its methods are all inlined, which lets the
/// compiler keep it in registers.
pub(super) struct Frame<'a> {
    slots: &'a mut Slots,
    height: u8,
}

impl Frame<'_> {
    #[inline(always)]
    pub(super) fn height(&self) -> u8 {
        self.height
    }

    #[inline(always)]
    pub(super) fn top(&mut self) -> &mut Datum {
        &mut self.slots[usize::from(self.height - 1)]
    }

    #[inline(always)]
    pub(super) fn slots(&mut self, first: u8, count: u8) -> &mut [Datum] {
        &mut self.slots[first.into()..][..count.into()]
    }

    /// Adds a free slot, and gives it with those below it.
    #[inline(always)]
    fn add_slot(&mut self) -> (&mut Datum, &[Datum]) {
        let (below, free) = self.slots.split_at_mut(self.height.into());
        self.height += 1;
        (&mut free[0], below)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: Datum) {
        put(self.add_slot().0, value);
    }

    #[inline(always)]
    pub(super) fn push_copy(&mut self, value: &Datum) {
        put_copy(self.add_slot().0, value);
    }

    /// What stays in `place` need not be dropped.
    #[inline(always)]
    pub(super) fn push_taken(&mut self, place: &mut Datum) {
        put_taken(self.add_slot().0, place);
    }

    #[inline(always)]
    pub(super) fn push_slot(&mut self, slot: u32) {
        let (free, below) = self.add_slot();
        put_copy(free, &below[slot as usize]);
    }

    /// Pushes a part of the value in a slot, or else any value that owns nothing.
    #[inline(always)]
    pub(super) fn push_part(&mut self, slot: u8, part: fn(&Datum) -> Option<&Datum>) -> bool {
        let (free, below) = self.add_slot();
        part(&below[usize::from(slot)]).map(|part| put_copy(free, part)).is_some()
    }

    /// Pushes the value of the cell in a slot, and tells whether it has one yet.
    #[inline(always)]
    pub(super) fn push_content(&mut self, slot: u32) -> bool {
        let (free, below) = self.add_slot();
        variables::read_cell(&below[slot as usize]).map(|value| put_copy(free, &value)).is_some()
    }

    /// Pushes copies of the variables of the closure on top.
    #[inline(always)]
    pub(super) fn push_captures(&mut self) {
        let (below, free) = self.slots.split_at_mut(self.height.into());
        let [.., Datum::Closure(closure)] = below else { unreachable!("a closure is on top") };
        let [variables @ .., _site] = closure.captures() else { unreachable!("it has a site") };
        free.iter_mut().zip(variables).for_each(|(free, variable)| put_copy(free, variable));
        self.height += variables.len() as u8;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Datum {
        self.height -= 1;
        take(&mut self.slots[usize::from(self.height)])
    }

    /// Pops a value into the cell in a slot.
    #[inline(always)]
    pub(super) fn pop_into_cell(&mut self, slot: u32) {
        self.height -= 1;
        let (below, top) = self.slots.split_at_mut(self.height.into());
        variables::write_cell(&mut top[0], &below[slot as usize]);
    }

    /// Pops the last `count` values into the slots from `start` on, which lie lower.
    #[inline(always)]
    pub(super) fn pop_into(&mut self, start: u8, count: u8) {
        self.height -= count;
        for rank in 0..count {
            let (below, from) = self.slots.split_at_mut((self.height + rank).into());
            let to = &mut below[usize::from(start + rank)];
            clear(to);
            put_taken(to, &mut from[0]);
        }
    }

    #[inline(always)]
    pub(super) fn drop_top(&mut self) {
        clear(self.top());
        self.height -= 1;
    }

    #[inline(always)]
    pub(super) fn drop_from(&mut self, start: u8) {
        (start..self.height).for_each(|slot| clear(&mut self.slots[usize::from(slot)]));
        self.height = start;
    }

    /// As `drop_from`, when those values own nothing.
    #[inline(always)]
    pub(super) fn forget_from(&mut self, start: u8) {
        self.height = start;
    }

    /// Drops the values from `start` on, but for the last `kept`.
    #[inline(always)]
    pub(super) fn drop_under(&mut self, start: u8, kept: u8) {
        if self.height > start + kept {
            self.pop_into(start, kept);
            self.drop_from(start + kept);
        }
    }
}

impl Index<u8> for Frame<'_> {
    type Output = Datum;

    #[inline(always)]
    fn index(&self, slot: u8) -> &Datum {
        &self.slots[usize::from(slot)]
    }
}

#[inline(always)]
fn put(free: &mut Datum, value: Datum) {
    forget(replace(free, value));
}

/// Given `kind(content)` for a value that was just matched, the compiler would copy that whole.
#[inline(always)]
fn put_as<T>(free: &mut Datum, kind: fn(T) -> Datum, content: T) {
    put(free, kind(content));
}

#[inline(always)]
pub(super) fn put_copy(free: &mut Datum, value: &Datum) {
    match value {
        Datum::IntV(number) => put_as(free, Datum::IntV, *number),
        // Sides, colours and objects are symbols.
        Datum::SymbolV(name) => put_as(free, Datum::SymbolV, name.clone()),
        _ => put_other_copy(free, value),
    }
}

#[inline(always)]
fn put_taken(free: &mut Datum, place: &mut Datum) {
    match *place {
        Datum::IntV(number) => put(free, Datum::IntV(number)),
        Datum::Void => put(free, Datum::Void),
        _ => put_other_taken(free, place),
    }
}

/// Makes a slot free.
#[inline(always)]
fn clear(slot: &mut Datum) {
    if !matches!(slot, Datum::Void | Datum::BoolV(_) | Datum::IntV(_)) {
        clear_other(slot);
    }
}

/// Takes the content out of a value of that kind.
macro_rules! take_content {
    ($kind:ident, $place:expr) => {
        match take($place) {
            Datum::$kind(content) => content,
            // Dropping it would make the compiler copy the whole value first.
            other => {
                forget(other);
                unreachable!("its kind was matched")
            }
        }
    };
}

/// The rest of `put_copy`, `put_taken` and `clear`, with an arm for each of these common kinds.
macro_rules! other_kinds {
    ($($kind:ident)*) => {
        #[cold]
        #[inline(never)]
        fn put_other_copy(free: &mut Datum, value: &Datum) {
            match value {
                $(Datum::$kind(content) => put_as(free, Datum::$kind, Clone::clone(content)),)*
                _ => put(free, value.clone()),
            }
        }

        #[cold]
        #[inline(never)]
        fn put_other_taken(free: &mut Datum, place: &mut Datum) {
            match place {
                $(Datum::$kind(_) => put(free, Datum::$kind(take_content!($kind, place))),)*
                _ => put(free, take(place)),
            }
        }

        #[cold]
        #[inline(never)]
        fn clear_other(slot: &mut Datum) {
            match slot {
                $(Datum::$kind(_) => _ = take_content!($kind, slot),)*
                _ => *slot = Datum::Void,
            }
        }
    };
}

other_kinds!(BoolV NumV FuncV Pair SymbolV Closure Boxed);
