// Hardware filtering, for pictures only: nothing that feeds the next step may use it.
$type $nameFiltered(vec2 uv) {
    return textureLod($storage, uv, 0.0).$swizzle;
}
