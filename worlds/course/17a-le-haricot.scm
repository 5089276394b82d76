(exercice
  (format 2)
  (titre "Le haricot magique" "The magic beanstalk")
  (consigne
    "Peins en vert la tige du haricot jusque sous le trésor du géant, et prends-le !
     (jusqu-a question ordre) recommence jusqu'à ce que la réponse soit oui.
     C'est le contraire de tant-que. En texte, tu peux aussi l'écrire jusqu'à."
    "Paint the beanstalk in vert up to just below the giant's tresor, and take it!
     (jusqu-a question order) starts again until the answer is oui.
     It is the opposite of tant-que. In text, you may also write it jusqu'à.")
  (indice "Le nuage n'est pas toujours à la même hauteur : aucun nombre ne convient."
          "The cloud is not always at the same height: no number will do.")
  (indice "Termine cette phrase : « Je grimpe jusqu'à ce que… »"
          "Finish this sentence: “I climb until…”")
  (indice "Cette fois, la question dit quand s'arrêter. Tu n'as plus besoin de la retourner."
          "This time, the question says when to stop. You no longer need to flip it.")
  (depart "(repeter 3
  (peindre vert)
  (avancer))
")
  (essais 10)
  (preparer
    (dessiner-monde '((& haie) (f fleur) (p poule))
      ". . . . . . ."
      ". . . . . . ."
      ". . . . . . ."
      ". . . . . . ."
      ". . . . . . ."
      ". . . . . . ."
      "& p f ^ f & &")
    (creer-objet tresor)
    (define nuage (hasard 4))
    (peindre-dans-le-monde 0 0 jaune)
    (peindre-un-rectangle 1 nuage 5 nuage blanc)
    (poser-dans-le-monde 3 nuage tresor)
    (poser-dans-le-monde 5 nuage 'garde))
  (monde-final "La tige touche le nuage" "The stalk touches the cloud"
    (comparer couleurs)
    (peindre-un-rectangle 3 (+ nuage 1) 3 6 vert))
  (but "Le trésor est dans le sac" "The treasure is in the bag" (dans-le-sac? tresor))
  (mots-obligatoires jusqu-a)
  (mots-connus avancer tourner-droite tourner-gauche prendre poser reculer peindre baisser-crayon
    repeter lever-crayon apprendre objet-ici? si peut-avancer? faire couleur effacer tant-que pas
    jusqu-a))
