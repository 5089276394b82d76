## bambin run --step

step-title = Step { $step } of { $steps } · { $file }
step-start = Press the → arrow to take one small step.
step-variables = Variables: { $list }
step-calls = In progress: { $list }
step-written = Written: { $text }
step-cut = The program runs too long: from here on, only its actions are kept.
step-keys = ← →: small step   ↑ ↓: action   S: start   E: end   Q: quit
