void $nameStore(ivec2 cell, $type value) {
    imageStore($storage, cell, widen(value));
}
