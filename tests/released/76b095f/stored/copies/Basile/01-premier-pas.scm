(avancer)
