const float largestResult = 1e18;

float combine(float a, float b) {
#if p_operation == operation_add
    return a + b;
#elif p_operation == operation_subtract
    return a - b;
#elif p_operation == operation_multiply
    return a * b;
#elif p_operation == operation_divide
    return b == 0.0 ? 0.0 : a / b;
#elif p_operation == operation_minimum
    return min(a, b);
#elif p_operation == operation_maximum
    return max(a, b);
#elif p_operation == operation_power
    bool whole = b == floor(b);
    float side = a < 0.0 && mod(b, 2.0) == 1.0 ? -1.0 : 1.0;
    return a == 0.0 || (a < 0.0 && !whole) ? 0.0 : side * pow(abs(a), b);
#else
    return b == 0.0 ? 0.0 : mod(a, b);
#endif
}

float evaluate() {
    return clamp(combine(p_a, p_b), -largestResult, largestResult);
}
