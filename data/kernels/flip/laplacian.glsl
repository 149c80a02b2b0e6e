// The matrix times an array. Differences come first, so that a deep liquid's pressure costs no precision.
#define matrixTimes(array, i) (tiesOf[i].w * array[i] + dot(tiesOf[i].xyz, array[i] - before(array, i)) + dot(upperFaces(tiesOf, i), array[i] - after(array, i)))
