$type $nameAt(ivec2 cell) {
    return $storage;
}
