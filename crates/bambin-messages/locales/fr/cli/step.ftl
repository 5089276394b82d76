## bambin run --step

step-title = Pas { $step } sur { $steps } · { $file }
step-start = Appuie sur la flèche → pour avancer d'un petit pas.
step-variables = Variables : { $list }
step-calls = En cours : { $list }
step-written = Écrit : { $text }
step-cut = Le programme est trop long : à partir d'ici, il ne reste que ses actions.
step-keys = ← → : petit pas   ↑ ↓ : action   D : début   F : fin   Q : quitter
