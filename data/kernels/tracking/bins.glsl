// The domain is cut into bins, each with one bit for every slot. A float holds 16 of the bits exactly.
const int binsPerSide = 32;
const int slotsPerWord = 16;
const int texelsPerBin = (SLOTS + 4 * slotsPerWord - 1) / (4 * slotsPerWord);
