//! The built-in word that a node spells, even where the program has taken that name.

use bambin_syntax::Node;
use bambin_words::Id;
use bambin_words::words::BUILT_IN;

pub(crate) trait Ids {
    fn id(&self) -> Option<Id>;
    fn head_id(&self) -> Option<Id>;
}

impl Ids for Node<'_> {
    fn id(&self) -> Option<Id> {
        BUILT_IN.find(self.name()?).map(|word| word.id())
    }

    fn head_id(&self) -> Option<Id> {
        self.head()?.id()
    }
}
