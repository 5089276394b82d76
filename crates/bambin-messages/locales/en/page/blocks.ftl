views = View of the program
view-blocks = Blocks
view-text = Text
blocks-hint = Tap a block, or drag it here. To remove it, put it back on the left.
blocks-unreadable = Fix the text first, and you will be able to see it as blocks.
blocks-not-loaded = I could not load the blocks. Check the connection, then try again.
blocks-start = when run
blocks-aside-help = This block is set aside: the turtle does not do it. Attach it to the program to use it.
blocks-groups = Groups of blocks
blocks-marker = See where the next block will go
blocks-no-slot = This block goes in a slot of another. Tap that slot first, or drag the block into it.
blocks-name-taken = The name "%1" is already taken. Choose another.
blocks-not-a-name = It needs a name, such as "total" or "big-step".
code-block-help = This piece has no block of its own. To change it, switch to the text.
room = { $count ->
    [one] 1 block left
   *[other] { $count } blocks left
}
room-over = { $count ->
    [one] 1 block too many
   *[other] { $count } blocks too many
}
part-otherwise = else
part-parameters = with…
part-comment = my note
family-action = Actions
family-control = Control
family-question = Questions
family-variable = Variables
family-own = My words
family-operator = Sums
family-constant = Values
family-other = Others
family-comment = Notes

## Blockly's messages that lack a translation, under its keys. %1 and %2 are its arguments.

blockly-ANNOUNCE_MOVE_AFTER = %1 would go after %2.
blockly-ANNOUNCE_MOVE_AROUND = %1 would go round %2.
blockly-ANNOUNCE_MOVE_BEFORE = %1 would go before %2.
blockly-ANNOUNCE_MOVE_CANCELED = The block stays where it was.
blockly-ANNOUNCE_MOVE_INSIDE = %1 would go in %2.
blockly-ANNOUNCE_MOVE_OF = %1 of %2
blockly-ANNOUNCE_MOVE_TO = %1 would go to %2.
blockly-ANNOUNCE_MOVE_WORKSPACE = %1 is attached to nothing.
blockly-ARIA_LABEL_HEADING = heading
blockly-ARIA_TYPE_FIELD_DROPDOWN = menu
blockly-ARIA_TYPE_FIELD_INPUT = slot
blockly-ARIA_TYPE_FIELD_TEXT_INPUT = text
blockly-BLOCK_LABEL_BEGIN_PREFIX = Start of %1
blockly-BLOCK_LABEL_BEGIN_STACK = Start
blockly-BLOCK_LABEL_CONTAINER = block that holds others
blockly-BLOCK_LABEL_DISABLED = set aside
blockly-BLOCK_LABEL_HAS_BRANCHES = %1 branches
blockly-BLOCK_LABEL_HAS_INPUT = one slot
blockly-BLOCK_LABEL_HAS_INPUTS = several slots
blockly-BLOCK_LABEL_REPLACEABLE = can be replaced
blockly-BLOCK_LABEL_STACK_BLOCKS = %1 blocks
blockly-BLOCK_LABEL_STATEMENT = order
blockly-BLOCK_LABEL_VALUE = value
blockly-CURRENT_BLOCK_ANNOUNCEMENT = You are on %1
blockly-FIELD_LABEL_EDIT_PREFIX = Change %1
blockly-FIELD_LABEL_EMPTY = empty
blockly-FIELD_LABEL_OPTION_INDEX = Choice %1
blockly-INPUT_LABEL_EMPTY = Empty
blockly-INPUT_LABEL_END_STATEMENT = End of %1
blockly-INPUT_LABEL_INDEX = slot %1
blockly-INPUT_LABEL_STATEMENT = place for an order
blockly-INPUT_LABEL_VALUE = place for a value
blockly-KEYBOARD_NAV_BLOCK_NAVIGATION_HINT = %1 goes into a block.
blockly-KEYBOARD_NAV_FLYOUT_LABEL_HINT = The arrows lead to the blocks, and %1 to the next heading.
blockly-KEYBOARD_NAV_WORKSPACE_NAVIGATION_HINT = The arrows go from block to block.
blockly-NO_PARENT_ANNOUNCEMENT = This block is in no other
blockly-PARENT_BLOCKS_ANNOUNCEMENT = It is in %1
blockly-SCREENREADER_HINT = The arrows go from block to block. %1 turns on the mode for screen readers.
blockly-SCREENREADER_MODE_DISABLED = The mode for screen readers is off. %1 turns it on.
blockly-SCREENREADER_MODE_ENABLED = The mode for screen readers is on. %1 turns it off.
blockly-WORKSPACE_LABEL_PLAIN = The program's blocks.
