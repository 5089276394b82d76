(avancer
