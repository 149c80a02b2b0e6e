// Where a point lies in the window, from 0 to 1. Across and Along are the window's sides in the world.
return 0.5 + float2(dot(Offset, Across) / dot(Across, Across), dot(Offset, Along) / dot(Along, Along));
