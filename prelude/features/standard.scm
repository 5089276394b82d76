; The features that Bambin's own words already are, and those whose words every program has.

(feature (reach everywhere) (opens legacy)
         (names r3rs r4rs r5rs rev3-report rev4-report rev5-report ieee-p1178 rev3-procedures
                rev4-optional-procedures multiarg-apply multiarg/and- char-ready?
                dynamic-wind values eval full-continuation with-file string-port fluid-let
                macro macro-by-example defmacro define-record-type srfi-6 srfi-9 srfi-23
                source vicinity srfi-59 inexact rational real bignum ieee-floating-point
                bambin unix ice-9/slib))
