(repeter 9 (avancer))
