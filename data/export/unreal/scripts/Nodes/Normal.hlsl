// In world space, from the slope of the height.
float2 Size;
Height.GetDimensions(Size.x, Size.y);
float2 Low = max(UV - 1.0 / Size, 0.5 / Size);
float2 High = min(UV + 1.0 / Size, 1.0 - 0.5 / Size);
float2 Middle = 0.5 * (Low + High);
float2 Rise = float2(
    Height.SampleLevel(HeightSampler, float2(High.x, Middle.y), 0.0).r - Height.SampleLevel(HeightSampler, float2(Low.x, Middle.y), 0.0).r,
    Height.SampleLevel(HeightSampler, float2(Middle.x, High.y), 0.0).r - Height.SampleLevel(HeightSampler, float2(Middle.x, Low.y), 0.0).r);
float2 Slope = Fade * Rise / ((High - Low) * Extent.xy);
return normalize(normalize(cross(Along, Across)) - Slope.x * normalize(Across) - Slope.y * normalize(Along));
