// The numbers that one turn of conjugate gradients hands to the next.
#define solved progressOf[0]
#define goal progressOf[1]
#define alignment progressOf[2]
#define stepLength progressOf[3]
#define momentum progressOf[4]
