(tourner-droite) ; à finir
