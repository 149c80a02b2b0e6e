<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>BakedClips</name>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>%1 of %2 particles</source>
        <translation>%1 von %2 Partikeln</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>%1 Partikel</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>PLY files</source>
        <translation>PLY-Dateien</translation>
    </message>
    <message>
        <source>Velocity field</source>
        <translation>Geschwindigkeitsfeld</translation>
    </message>
    <message>
        <source>Mean velocity, from above and from the front</source>
        <translation>Mittlere Geschwindigkeit, von oben und von vorn</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 Frames/s</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>light clips at %1 of %2</source>
        <translation>Licht wird bei %1 von %2 gekappt</translation>
    </message>
</context>
<context>
    <name>CaptureFiles</name>
    <message>
        <source>Captures (*%1)</source>
        <translation>Messungen (*%1)</translation>
    </message>
    <message>
        <source>&amp;Save Capture…</source>
        <translation>Messung &amp;speichern…</translation>
    </message>
    <message>
        <source>Export &amp;Trace…</source>
        <translation>&amp;Trace exportieren…</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Chrome-Traces (*.json)</translation>
    </message>
    <message>
        <source>Export CS&amp;V…</source>
        <translation>CS&amp;V exportieren…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation>&amp;HTML-Bericht exportieren…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>1 Strich</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>%1 Striche</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Type: %1. Takes any number of wires.</source>
        <translation>Typ: %1. Nimmt beliebig viele Verbindungen an.</translation>
    </message>
    <message>
        <source>Type: %1.</source>
        <translation>Typ: %1.</translation>
    </message>
    <message>
        <source>No node of this type is installed. Its values and wires are kept.</source>
        <translation>Kein Node dieses Typs ist installiert. Seine Werte und Verbindungen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>CurveEditor</name>
    <message>
        <source>at</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>in</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>out</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Add a key at the playhead</source>
        <translation>Key am Abspielkopf setzen</translation>
    </message>
    <message>
        <source>Drag a key, with Ctrl to snap  ·  Double-click to add one  ·  Right-click to remove one</source>
        <translation>Key ziehen, mit Strg einrasten  ·  Doppelklick fügt einen hinzu  ·  Rechtsklick entfernt ihn</translation>
    </message>
    <message>
        <source>  ·  Drag along the ruler to seek</source>
        <translation>  ·  Ziehen am Lineal spult</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1 (siehe --help)</translation>
    </message>
    <message>
        <source>%1 by %2 by %3 cells are too many; the limit is %4 in all</source>
        <translation>%1 × %2 × %3 Zellen sind zu viele; die Grenze liegt bei insgesamt %4</translation>
    </message>
    <message>
        <source>%1 frames leave room for %2 particles in a texture of %3 by %3; lower the limit, or use fewer frames</source>
        <translation>%1 Frames lassen in einer Textur von %3 × %3 Platz für %2 Partikel; senken Sie die Grenze oder verwenden Sie weniger Frames</translation>
    </message>
    <message>
        <source>%1 has no such input for the wire from %2</source>
        <translation>%1 hat keinen solchen Eingang für die Verbindung von %2</translation>
    </message>
    <message>
        <source>%1 has no such output for the wire to %2</source>
        <translation>%1 hat keinen solchen Ausgang für die Verbindung zu %2</translation>
    </message>
    <message>
        <source>%1 holds NaN or infinity at step %2</source>
        <translation>%1 enthält in Schritt %2 NaN oder Unendlich</translation>
    </message>
    <message>
        <source>%1 holds NaN or infinity in frame %2</source>
        <translation>%1 enthält in Frame %2 NaN oder Unendlich</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected a number from %3 to %4</source>
        <translation>%1 ist „%2“; erwartet wird eine Zahl von %3 bis %4</translation>
    </message>
    <message>
        <source>%1 is a list and no picture; use the target &quot;ply&quot; or &quot;particles&quot;</source>
        <translation>%1 ist eine Liste und kein Bild; verwenden Sie das Ziel „ply“ oder „particles“</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>%1 is out of range: use %2 to %3%4</source>
        <translation>%1 liegt außerhalb des Bereichs: Erlaubt ist %2 bis %3%4</translation>
    </message>
    <message>
        <source>%1 moves, so it cannot be a wall; wire it to the solver&apos;s obstacles</source>
        <translation>%1 bewegt sich und kann daher keine Wand sein; verbinden Sie es mit den Hindernissen des Solvers</translation>
    </message>
    <message>
        <source>%1 moves, so it cannot be ground; a Mesh detector lets it stir the liquid</source>
        <translation>%1 bewegt sich und kann daher kein Boden sein; mit einem Mesh-Detektor rührt es die Flüssigkeit auf</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1% of this effect&apos;s light is brighter than its alpha, which straight alpha cannot hold; use premultiplied</source>
        <translation>%1% des Lichts dieses Effekts sind heller als sein Alpha, was direktes Alpha nicht fassen kann; verwenden Sie vormultipliziertes</translation>
    </message>
    <message>
        <source>GLSL for the stage &quot;%1&quot; does not compile: %2</source>
        <translation>GLSL für die Stufe „%1“ lässt sich nicht kompilieren: %2</translation>
    </message>
    <message>
        <source>NaN or infinity appeared by step %1, and cannot be traced: %2</source>
        <translation>NaN oder Unendlich trat bis Schritt %1 auf und lässt sich nicht zurückverfolgen: %2</translation>
    </message>
    <message>
        <source>NaN or infinity appeared by step %1, but not when replayed</source>
        <translation>NaN oder Unendlich trat bis Schritt %1 auf, bei der Wiederholung aber nicht</translation>
    </message>
    <message>
        <source>SEAFIRE_GPU_MIB is &quot;%1&quot;; expected a number above 0</source>
        <translation>SEAFIRE_GPU_MIB ist „%1“; erwartet wird eine Zahl über 0</translation>
    </message>
    <message>
        <source>Seafire needs OpenGL 4.5 or later, but &quot;%1&quot; offers &quot;%2&quot;</source>
        <translation>Seafire braucht OpenGL 4.5 oder neuer, aber „%1“ bietet „%2“</translation>
    </message>
    <message>
        <source>Seafire&apos;s data is not in %1; reinstall, or set SEAFIRE_SHARE</source>
        <translation>Die Daten von Seafire liegen nicht in %1; installieren Sie neu oder setzen Sie SEAFIRE_SHARE</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use letters, digits and _</source>
        <translation>„%1“ ist kein gültiger Name: Verwenden Sie Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id: use letters, digits and _</source>
        <translation>„%1“ ist keine gültige ID: Verwenden Sie Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a shipped preset (%2)</source>
        <translation>„%1“ ist weder eine Datei noch ein mitgeliefertes Preset (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number</source>
        <translation>„%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number: use a decimal point, and spaces between numbers</source>
        <translation>„%1“ ist keine Zahl: Verwenden Sie einen Dezimalpunkt und Leerzeichen zwischen den Zahlen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form node.name</source>
        <translation>„%1“ hat nicht die Form node.name</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no vertex: they count from 1, or back from -1, and %2 come before this face</source>
        <translation>„%1“ bezeichnet keinen Vertex: Gezählt wird ab 1 oder rückwärts ab -1, und vor dieser Fläche stehen %2</translation>
    </message>
    <message>
        <source>a GLSL node has one output, and all its ports are of type force, force3d, disturbance, mask, emitter, number, vector, vector3 or color</source>
        <translation>ein GLSL-Node hat einen Ausgang, und alle seine Anschlüsse sind vom Typ force, force3d, disturbance, mask, emitter, number, vector, vector3 oder color</translation>
    </message>
    <message>
        <source>a Kd that is not one or three numbers is taken as grey</source>
        <translation>ein Kd, das nicht aus einer oder drei Zahlen besteht, gilt als Grau</translation>
    </message>
    <message>
        <source>a case in a series needs a size of 1 or more</source>
        <translation>ein Fall in einer Reihe braucht eine Größe von mindestens 1</translation>
    </message>
    <message>
        <source>a chain of nodes may be at most %1 long</source>
        <translation>eine Kette darf höchstens %1 Nodes lang sein</translation>
    </message>
    <message>
        <source>a control needs a name without . or =</source>
        <translation>ein Regler braucht einen Namen ohne . oder =</translation>
    </message>
    <message>
        <source>a face has %1 corners; the limit is %2: triangulate it</source>
        <translation>eine Fläche hat %1 Ecken; die Grenze liegt bei %2: Triangulieren Sie sie</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but the file has %2</source>
        <translation>eine Fläche verwendet Vertex %1, aber die Datei hat nur %2</translation>
    </message>
    <message>
        <source>a field has at most %1 cells a side</source>
        <translation>ein Feld hat höchstens %1 Zellen pro Seite</translation>
    </message>
    <message>
        <source>a file can be a &quot;color&quot; or a &quot;height&quot;; a file, points or strokes a &quot;distance&quot;</source>
        <translation>eine Datei kann „color“ oder „height“ sein; eine Datei, Punkte oder Striche können „distance“ sein</translation>
    </message>
    <message>
        <source>a formula needs &quot;wavelength_range: LEAST GREATEST&quot;, in micrometres</source>
        <translation>eine Formel braucht „wavelength_range: MINIMUM MAXIMUM“, in Mikrometern</translation>
    </message>
    <message>
        <source>a frame would be %1 by %2 texels; the limit is %3 a side</source>
        <translation>ein Frame hätte %1 × %2 Texel; die Grenze liegt bei %3 pro Seite</translation>
    </message>
    <message>
        <source>a grid of %1 by %2 leaves %3 by %4 texels for a frame and its gutters of %5; use a larger atlas, or fewer frames</source>
        <translation>ein Raster von %1 × %2 lässt %3 × %4 Texel für einen Frame und seinen Randabstand von %5; verwenden Sie einen größeren Atlas oder weniger Frames</translation>
    </message>
    <message>
        <source>a kernel cannot be translated: %1</source>
        <translation>ein Kernel lässt sich nicht übersetzen: %1</translation>
    </message>
    <message>
        <source>a liquid this thick needs about %1 turns, and will move too slowly with %2; raise them, or take fewer cells per substep</source>
        <translation>eine so zähe Flüssigkeit braucht etwa %1 Durchläufe und bewegt sich mit %2 zu langsam; erhöhen Sie die Zahl oder nehmen Sie weniger Zellen pro Teilschritt</translation>
    </message>
    <message>
        <source>a logarithmic slider must start above zero</source>
        <translation>ein logarithmischer Schieberegler muss über null beginnen</translation>
    </message>
    <message>
        <source>a preset has only one %1 node</source>
        <translation>ein Preset hat nur einen Node vom Typ %1</translation>
    </message>
    <message>
        <source>a row is a wavelength in micrometres and then %1, not &quot;%2&quot;</source>
        <translation>eine Zeile besteht aus einer Wellenlänge in Mikrometern und dann %1, nicht aus „%2“</translation>
    </message>
    <message>
        <source>a run takes from 1 to %1 variants, and there are %2</source>
        <translation>ein Lauf nimmt 1 bis %1 Varianten an, es sind aber %2</translation>
    </message>
    <message>
        <source>a scene of meshes alone has nothing to run; turn live off</source>
        <translation>in einer Szene nur aus Meshes kann nichts laufen; schalten Sie „Live“ aus</translation>
    </message>
    <message>
        <source>a step would take %1 dispatches; the limit is %2. Use fewer iterations or substeps</source>
        <translation>ein Schritt bräuchte %1 Dispatches; die Grenze liegt bei %2. Verwenden Sie weniger Iterationen oder Teilschritte</translation>
    </message>
    <message>
        <source>a step would take %1 substeps, and the limit is %2; lower the top speed or the top depth, or use larger cells or a shorter step</source>
        <translation>ein Schritt bräuchte %1 Teilschritte, die Grenze liegt bei %2; senken Sie Höchsttempo oder Höchsttiefe, oder verwenden Sie größere Zellen oder einen kürzeren Schritt</translation>
    </message>
    <message>
        <source>a step would take %1 substeps, and the limit is %2; lower the top speed, or use larger cells or a shorter step</source>
        <translation>ein Schritt bräuchte %1 Teilschritte, die Grenze liegt bei %2; senken Sie das Höchsttempo, oder verwenden Sie größere Zellen oder einen kürzeren Schritt</translation>
    </message>
    <message>
        <source>a substep this long keeps only %1% of the surface tension stable, so the rest is left out; take fewer cells per substep</source>
        <translation>ein so langer Teilschritt hält nur %1% der Oberflächenspannung stabil, der Rest entfällt; nehmen Sie weniger Zellen pro Teilschritt</translation>
    </message>
    <message>
        <source>a table needs rows under &quot;data: |&quot;</source>
        <translation>eine Tabelle braucht Zeilen unter „data: |“</translation>
    </message>
    <message>
        <source>a target has either at_most or at_least</source>
        <translation>ein Ziel hat entweder at_most oder at_least</translation>
    </message>
    <message>
        <source>a type is written like &quot;force/curl-noise&quot;</source>
        <translation>ein Typ wird wie „force/curl-noise“ geschrieben</translation>
    </message>
    <message>
        <source>a vertex needs 3 coordinates, but has %1</source>
        <translation>ein Vertex braucht 3 Koordinaten, hat aber %1</translation>
    </message>
    <message>
        <source>an id may be at most %1 letters long</source>
        <translation>eine ID darf höchstens %1 Zeichen lang sein</translation>
    </message>
    <message>
        <source>an object holds more than %1 keys</source>
        <translation>ein Objekt enthält mehr als %1 Schlüssel</translation>
    </message>
    <message>
        <source>an option holds only letters, digits, - and _</source>
        <translation>eine Option enthält nur Buchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>another case already has the name &quot;%1&quot;</source>
        <translation>ein anderer Fall heißt bereits „%1“</translation>
    </message>
    <message>
        <source>another control is already named &quot;%1&quot;</source>
        <translation>ein anderer Regler heißt bereits „%1“</translation>
    </message>
    <message>
        <source>another node already has the id &quot;%1&quot;</source>
        <translation>ein anderer Node hat bereits die ID „%1“</translation>
    </message>
    <message>
        <source>another node already has the type &quot;%1&quot;</source>
        <translation>ein anderer Node hat bereits den Typ „%1“</translation>
    </message>
    <message>
        <source>baked particles hold no specks; a flipbook shows them</source>
        <translation>gebakte Partikel enthalten keine Whitewater-Teilchen; ein Flipbook zeigt sie</translation>
    </message>
    <message>
        <source>belongs to a Look on the scene, which does not run beside particles</source>
        <translation>gehört zu einem Look auf der Szene, der neben Partikeln nicht läuft</translation>
    </message>
    <message>
        <source>belongs to the scene, which is not exported</source>
        <translation>gehört zur Szene, die nicht exportiert wird</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>cannot be read as WAV, FLAC, Ogg or MP3: %1</source>
        <translation>lässt sich nicht als WAV, FLAC, Ogg oder MP3 lesen: %1</translation>
    </message>
    <message>
        <source>cannot be read as a PNG: %1</source>
        <translation>lässt sich nicht als PNG lesen: %1</translation>
    </message>
    <message>
        <source>cannot be read as a Radiance picture: %1</source>
        <translation>lässt sich nicht als Radiance-Bild lesen: %1</translation>
    </message>
    <message>
        <source>cannot be read as an EXR: %1</source>
        <translation>lässt sich nicht als EXR lesen: %1</translation>
    </message>
    <message>
        <source>cannot be read as an OBJ: %1</source>
        <translation>lässt sich nicht als OBJ lesen: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>cannot be used as a folder: %1</source>
        <translation>lässt sich nicht als Ordner verwenden: %1</translation>
    </message>
    <message>
        <source>cannot be written to</source>
        <translation>ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>cannot line up a flat map with a scene, which the camera sees</source>
        <translation>eine flache Map lässt sich nicht mit einer Szene aus Kamerasicht zur Deckung bringen</translation>
    </message>
    <message>
        <source>cannot line up the flat domain with beauty, which the camera sees</source>
        <translation>die flache Domain lässt sich nicht mit Beauty, der Kamerasicht, zur Deckung bringen</translation>
    </message>
    <message>
        <source>cannot open an OpenGL window; without a display, use seafire-cli</source>
        <translation>kann kein OpenGL-Fenster öffnen; verwenden Sie ohne Bildschirm seafire-cli</translation>
    </message>
    <message>
        <source>changes grids or kernels, so it keeps its value; a quality tier can set it</source>
        <translation>ändert Gitter oder Kernel und behält daher seinen Wert; eine Qualitätsstufe kann ihn setzen</translation>
    </message>
    <message>
        <source>choose a CSV file of time, id, x, y and depth</source>
        <translation>wählen Sie eine CSV-Datei mit time, id, x, y und depth</translation>
    </message>
    <message>
        <source>choose a PNG file</source>
        <translation>wählen Sie eine PNG-Datei</translation>
    </message>
    <message>
        <source>choose a Radiance .hdr, EXR or PNG file</source>
        <translation>wählen Sie eine Datei im Format Radiance .hdr, EXR oder PNG</translation>
    </message>
    <message>
        <source>choose an OBJ file</source>
        <translation>wählen Sie eine OBJ-Datei</translation>
    </message>
    <message>
        <source>corners without a usable normal are shaded flat: %1 of %2</source>
        <translation>Ecken ohne brauchbare Normale werden flach schattiert: %1 von %2</translation>
    </message>
    <message>
        <source>draws the liquid into the game&apos;s picture; its camera and floor go to the sample scene, and its fog and depth of field are left out</source>
        <translation>zeichnet die Flüssigkeit ins Bild des Spiels; Kamera und Boden kommen in die Beispielszene, Nebel und Schärfentiefe entfallen</translation>
    </message>
    <message>
        <source>expected %1 numbers from %2 to %3</source>
        <translation>erwartet werden %1 Zahlen von %2 bis %3</translation>
    </message>
    <message>
        <source>expected %1 samples for each of %2 by %3 cells</source>
        <translation>erwartet werden %1 Samples für jede der %2 × %3 Zellen</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>expected 1 to %1 keys, each [x, y], with x rising</source>
        <translation>erwartet werden 1 bis %1 Keys, jeweils [x, y], mit steigendem x</translation>
    </message>
    <message>
        <source>expected 1 to %1 points, each [x, y]</source>
        <translation>erwartet werden 1 bis %1 Punkte, jeweils [x, y]</translation>
    </message>
    <message>
        <source>expected 1 to %1 stops, with &quot;at&quot; rising from 0 to 1</source>
        <translation>erwartet werden 1 bis %1 Farbstopps, deren „at“ von 0 bis 1 steigt</translation>
    </message>
    <message>
        <source>expected NAME=VALUE</source>
        <translation>erwartet wird NAME=WERT</translation>
    </message>
    <message>
        <source>expected NODE=TYPE</source>
        <translation>erwartet wird NODE=TYP</translation>
    </message>
    <message>
        <source>expected [least, greatest]</source>
        <translation>erwartet wird [Minimum, Maximum]</translation>
    </message>
    <message>
        <source>expected a file name, found %1</source>
        <translation>erwartet: ein Dateiname, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a number above zero</source>
        <translation>erwartet wird eine Zahl über null</translation>
    </message>
    <message>
        <source>expected a number from 0 to %1</source>
        <translation>erwartet wird eine Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>erwartet: eine Zahl, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a number, text, true or false, or a list of numbers, lines, [x, y] points or {at, color} stops</source>
        <translation>erwartet wird eine Zahl, Text, true oder false oder eine Liste von Zahlen, Zeilen, Punkten [x, y] oder Farbstopps {at, color}</translation>
    </message>
    <message>
        <source>expected a value for red, green and blue</source>
        <translation>erwartet wird je ein Wert für Rot, Grün und Blau</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>erwartet wird eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>expected a whole number from 1 up</source>
        <translation>erwartet wird eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>erwartet: eine ganze Zahl, gefunden: %1</translation>
    </message>
    <message>
        <source>expected red, green and blue, found %1</source>
        <translation>erwartet: Rot, Grün und Blau, gefunden: %1</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>erwartet: Text, gefunden: %1</translation>
    </message>
    <message>
        <source>expected the name of a file beside the sidecar</source>
        <translation>erwartet wird der Name einer Datei neben der Sidecar-Datei</translation>
    </message>
    <message>
        <source>expected three numbers, found %1</source>
        <translation>erwartet: drei Zahlen, gefunden: %1</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>erwartet: true oder false, gefunden: %1</translation>
    </message>
    <message>
        <source>expected two numbers, [x, y]</source>
        <translation>erwartet werden zwei Zahlen, [x, y]</translation>
    </message>
    <message>
        <source>expected two numbers, found %1</source>
        <translation>erwartet: zwei Zahlen, gefunden: %1</translation>
    </message>
    <message>
        <source>faces of fewer than 3 corners are left out</source>
        <translation>Flächen mit weniger als 3 Ecken werden ausgelassen</translation>
    </message>
    <message>
        <source>formula %1 takes 1 to %2 coefficients, but has %3</source>
        <translation>Formel %1 nimmt 1 bis %2 Koeffizienten an, hat aber %3</translation>
    </message>
    <message>
        <source>free-form surfaces are left out: export them as polygons</source>
        <translation>Freiformflächen werden ausgelassen: Exportieren Sie sie als Polygone</translation>
    </message>
    <message>
        <source>gave NaN or infinity, which the stage &quot;%1&quot; wrote into %2 at step %3</source>
        <translation>ergab NaN oder Unendlich, was die Stufe „%1“ in Schritt %3 nach %2 schrieb</translation>
    </message>
    <message>
        <source>gives the detection component its defaults</source>
        <translation>liefert der Erkennungskomponente ihre Standardwerte</translation>
    </message>
    <message>
        <source>gives the kernels and the material its constants</source>
        <translation>liefert den Kerneln und dem Material seine Konstanten</translation>
    </message>
    <message>
        <source>gives the sample scene its exposure; the bloom and the tone curve are the engine&apos;s</source>
        <translation>liefert der Beispielszene ihre Belichtung; Bloom und Tonwertkurve kommen von der Engine</translation>
    </message>
    <message>
        <source>had been changed; your version is now %1</source>
        <translation>war geändert worden; Ihre Version heißt jetzt %1</translation>
    </message>
    <message>
        <source>has %1 channels at %2 Hz; the limits are %3 channels, and %4 to %5 Hz</source>
        <translation>hat %1 Kanäle bei %2 Hz; die Grenzen liegen bei %3 Kanälen und %4 bis %5 Hz</translation>
    </message>
    <message>
        <source>has a sample of %1, %2 s from its start</source>
        <translation>hat %2 s nach dem Anfang ein Sample mit dem Wert %1</translation>
    </message>
    <message>
        <source>has more than %1 cells; with decimal commas, separate cells by semicolons</source>
        <translation>hat mehr als %1 Zellen; trennen Sie die Zellen bei Dezimalkommas durch Semikolons</translation>
    </message>
    <message>
        <source>has no particle in any frame; fill the box, or change the warm-up</source>
        <translation>hat in keinem Frame ein Partikel; füllen Sie die Box oder ändern Sie den Vorlauf</translation>
    </message>
    <message>
        <source>has no rows of time, id, x, y and depth</source>
        <translation>hat keine Zeilen mit time, id, x, y und depth</translation>
    </message>
    <message>
        <source>has no targets</source>
        <translation>hat keine Ziele</translation>
    </message>
    <message>
        <source>has no vertices or faces, so it is no OBJ mesh</source>
        <translation>hat weder Vertices noch Flächen und ist daher kein OBJ-Mesh</translation>
    </message>
    <message>
        <source>has vertices but no faces</source>
        <translation>hat Vertices, aber keine Flächen</translation>
    </message>
    <message>
        <source>holds GLSL from elsewhere, which you have not yet allowed to run</source>
        <translation>enthält fremdes GLSL, dessen Ausführung Sie noch nicht erlaubt haben</translation>
    </message>
    <message>
        <source>holds a height that is infinite or not a number</source>
        <translation>enthält eine Höhe, die unendlich oder keine Zahl ist</translation>
    </message>
    <message>
        <source>holds no cases</source>
        <translation>enthält keine Fälle</translation>
    </message>
    <message>
        <source>holds no runs</source>
        <translation>enthält keine Läufe</translation>
    </message>
    <message>
        <source>holds no samples</source>
        <translation>enthält keine Samples</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels, but an equirectangular sky is twice as wide as it is high</source>
        <translation>hat %1 × %2 Pixel, aber ein equirektangulärer Himmel ist doppelt so breit wie hoch</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels; the limit is %3 a side</source>
        <translation>hat %1 × %2 Pixel; die Grenze liegt bei %3 pro Seite</translation>
    </message>
    <message>
        <source>is %1 bytes long; the limit is %2</source>
        <translation>ist %1 Byte lang; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>is a shipped preset; save a copy under another name</source>
        <translation>ist ein mitgeliefertes Preset; speichern Sie eine Kopie unter anderem Namen</translation>
    </message>
    <message>
        <source>is already wired to %1</source>
        <translation>ist bereits mit %1 verbunden</translation>
    </message>
    <message>
        <source>is bypassed, or not wired to the Display</source>
        <translation>wird umgangen oder ist nicht mit der Anzeige verbunden</translation>
    </message>
    <message>
        <source>is in the way and is not from an earlier export; move it, or choose another folder or name</source>
        <translation>ist im Weg und stammt nicht aus einem früheren Export; verschieben Sie die Datei oder wählen Sie einen anderen Ordner oder Namen</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 hours</source>
        <translation>ist länger als die Grenze von %1 Stunden</translation>
    </message>
    <message>
        <source>is missing from this installation</source>
        <translation>fehlt in dieser Installation</translation>
    </message>
    <message>
        <source>is missing, or has fewer vectors than its sidecar says</source>
        <translation>fehlt oder hat weniger Vektoren, als die Sidecar-Datei angibt</translation>
    </message>
    <message>
        <source>is missing, or is not a PLY file of Seafire&apos;s</source>
        <translation>fehlt oder ist keine PLY-Datei von Seafire</translation>
    </message>
    <message>
        <source>is missing, or is not the picture that its sidecar describes</source>
        <translation>fehlt oder ist nicht das Bild, das die Sidecar-Datei beschreibt</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>is not live: its motion is a recording, which cannot react to a player or to sound; only Godot&apos;s live layer runs particles</source>
        <translation>ist nicht live: Die Bewegung ist eine Aufzeichnung, die weder auf Spieler noch auf Ton reagieren kann; Partikel laufen nur in der Live-Ebene von Godot</translation>
    </message>
    <message>
        <source>is read by nothing that runs in this target, so it keeps its value</source>
        <translation>wird von nichts gelesen, was in diesem Ziel läuft, und behält daher seinen Wert</translation>
    </message>
    <message>
        <source>is too large to play here, at %1 by %2 texels</source>
        <translation>ist mit %1 × %2 Texeln zu groß, um hier abgespielt zu werden</translation>
    </message>
    <message>
        <source>is worked into other values at export, so it keeps its value; a quality tier can set it</source>
        <translation>wird beim Export in andere Werte eingerechnet und behält daher seinen Wert; eine Qualitätsstufe kann ihn setzen</translation>
    </message>
    <message>
        <source>is yours, and was left alone</source>
        <translation>gehört Ihnen und blieb unverändert</translation>
    </message>
    <message>
        <source>its control &quot;%1&quot; does not carry over to %2</source>
        <translation>sein Regler „%1“ wird nicht in %2 übernommen</translation>
    </message>
    <message>
        <source>its inputs add up to %1 calls of leaf nodes; the limit is %2</source>
        <translation>seine Eingänge ergeben zusammen %1 Aufrufe von Blatt-Nodes; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>its inputs use %1 more images, paintings or paths than a pass can read</source>
        <translation>seine Eingänge verwenden %1 Bilder, Malereien oder Pfade mehr, als ein Pass lesen kann</translation>
    </message>
    <message>
        <source>its signal from %1 does not carry over to %2</source>
        <translation>sein Signal von %1 wird nicht in %2 übernommen</translation>
    </message>
    <message>
        <source>its stage &quot;%1&quot; cannot run in an engine; turn live off, and export the flipbook</source>
        <translation>seine Stufe „%1“ kann in einer Engine nicht laufen; schalten Sie „Live“ aus und exportieren Sie das Flipbook</translation>
    </message>
    <message>
        <source>its targets take different kinds of value</source>
        <translation>seine Ziele nehmen verschiedene Arten von Werten an</translation>
    </message>
    <message>
        <source>its value does not carry over to %1</source>
        <translation>sein Wert wird nicht in %1 übernommen</translation>
    </message>
    <message>
        <source>its value in the tier &quot;%1&quot; does not carry over to %2</source>
        <translation>sein Wert in der Qualitätsstufe „%1“ wird nicht in %2 übernommen</translation>
    </message>
    <message>
        <source>keeps its shape for the liquid, and is in the sample scene unless it is hidden</source>
        <translation>behält seine Form für die Flüssigkeit und ist in der Beispielszene, sofern es nicht verborgen ist</translation>
    </message>
    <message>
        <source>lies %1 m from the world&apos;s origin; an origin of &quot;base&quot; centres it</source>
        <translation>liegt %1 m vom Weltursprung entfernt; der Ursprung „base“ zentriert es</translation>
    </message>
    <message>
        <source>lies outside the box, so it pours from the nearest place inside</source>
        <translation>liegt außerhalb der Box und gießt daher von der nächsten Stelle im Inneren</translation>
    </message>
    <message>
        <source>lights the liquid, and is what it mirrors; the sample scene shows it too</source>
        <translation>beleuchtet die Flüssigkeit und spiegelt sich in ihr; auch die Beispielszene zeigt ihn</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>Listen und Objekte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>long waves need %1 substeps to stay stable, and the limit is %2; use the spectral method, or lessen the cells, depth, viscosity or step</source>
        <translation>lange Wellen brauchen %1 Teilschritte, um stabil zu bleiben, die Grenze liegt bei %2; verwenden Sie die spektrale Methode oder verringern Sie Zellen, Tiefe, Viskosität oder Schritt</translation>
    </message>
    <message>
        <source>materials such as &quot;%1&quot; are in no library</source>
        <translation>Materialien wie „%1“ stehen in keiner Bibliothek</translation>
    </message>
    <message>
        <source>motion follows a Look&apos;s dye, and no Look is wired; use velocity</source>
        <translation>motion folgt dem Farbstoff eines Looks, aber es ist kein Look verbunden; verwenden Sie velocity</translation>
    </message>
    <message>
        <source>must lie above and to the right of crop_min</source>
        <translation>muss oberhalb und rechts von crop_min liegen</translation>
    </message>
    <message>
        <source>names %1 channels, but a texture has four</source>
        <translation>nennt %1 Kanäle, aber eine Textur hat vier</translation>
    </message>
    <message>
        <source>names no file</source>
        <translation>nennt keine Datei</translation>
    </message>
    <message>
        <source>needs %1 MiB of GPU memory; the limit is %2. Use fewer cells or particles, or a smaller picture, or set SEAFIRE_GPU_MIB</source>
        <translation>braucht %1 MiB GPU-Speicher; die Grenze liegt bei %2. Verwenden Sie weniger Zellen oder Partikel oder ein kleineres Bild, oder setzen Sie SEAFIRE_GPU_MIB</translation>
    </message>
    <message>
        <source>needs a wire from a %1 output</source>
        <translation>braucht eine Verbindung von einem Ausgang des Typs %1</translation>
    </message>
    <message>
        <source>needs compute shaders, which the fragment pipeline does not have</source>
        <translation>braucht Compute-Shader, die die Fragment-Pipeline nicht hat</translation>
    </message>
    <message>
        <source>neither live nor baked is on, so there is nothing to export</source>
        <translation>weder „Live“ noch „Gebakt“ ist eingeschaltet, daher gibt es nichts zu exportieren</translation>
    </message>
    <message>
        <source>no Pointer node is wired in to play the strokes</source>
        <translation>es ist kein Zeiger-Node verbunden, der die Striche abspielt</translation>
    </message>
    <message>
        <source>no choice could be timed on this device</source>
        <translation>auf diesem Gerät ließ sich für keine Einstellung die Zeit messen</translation>
    </message>
    <message>
        <source>no file manager is set up to show it</source>
        <translation>es ist kein Dateimanager zum Anzeigen eingerichtet</translation>
    </message>
    <message>
        <source>no particle moves after %1 steps, so there is no error to measure</source>
        <translation>nach %1 Schritten bewegt sich kein Partikel, daher gibt es keinen Fehler zu messen</translation>
    </message>
    <message>
        <source>no usable OpenGL: %1. Install your GPU&apos;s driver, or Mesa&apos;s software renderer (Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)</source>
        <translation>kein nutzbares OpenGL: %1. Installieren Sie den Treiber Ihrer GPU oder den Software-Renderer von Mesa (Debian: libegl1, libegl-mesa0 und libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>no usable OpenGL: Windows offers none of version 4.5 or later. Install your GPU&apos;s driver</source>
        <translation>kein nutzbares OpenGL: Windows bietet keines ab Version 4.5. Installieren Sie den Treiber Ihrer GPU</translation>
    </message>
    <message>
        <source>nobody moves the pointer during a bake</source>
        <translation>beim Baken bewegt niemand den Zeiger</translation>
    </message>
    <message>
        <source>not a RefractiveIndex.INFO page: it lists nothing under DATA. Save a page&apos;s full database record, which is a .yml file</source>
        <translation>keine Seite von RefractiveIndex.INFO: Unter DATA steht nichts. Speichern Sie den vollständigen Datenbankeintrag einer Seite, eine .yml-Datei</translation>
    </message>
    <message>
        <source>not a Seafire %1: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>keine Seafire-Datei der Art „%1“: Es fehlt &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>not valid JSON: write a decimal point, not a comma</source>
        <translation>kein gültiges JSON: Schreiben Sie einen Dezimalpunkt, kein Komma</translation>
    </message>
    <message>
        <source>not valid YAML: %1</source>
        <translation>kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source>nothing fits %1 ms; the cheapest choice that keeps the effect takes %2 ms</source>
        <translation>nichts passt in %1 ms; die günstigste Einstellung, die den Effekt erhält, braucht %2 ms</translation>
    </message>
    <message>
        <source>nothing holds liquid below a level of %1 m, so the box starts dry</source>
        <translation>unterhalb eines Pegels von %1 m hält nichts die Flüssigkeit, daher beginnt die Box trocken</translation>
    </message>
    <message>
        <source>only a number can be the rate of a clock</source>
        <translation>nur eine Zahl kann die Rate einer Uhr sein</translation>
    </message>
    <message>
        <source>particle textures hold at most %1 frames</source>
        <translation>Partikeltexturen fassen höchstens %1 Frames</translation>
    </message>
    <message>
        <source>particles cannot run live in the target &quot;%1&quot;, only in &quot;godot&quot;, and neither baked nor particle_textures is on, so there is nothing to export</source>
        <translation>Partikel können im Ziel „%1“ nicht live laufen, nur in „godot“, und weder baked noch particle_textures ist eingeschaltet, daher gibt es nichts zu exportieren</translation>
    </message>
    <message>
        <source>particles run live only in the target &quot;godot&quot;; this package holds a recording of them</source>
        <translation>Partikel laufen nur im Ziel „godot“ live; dieses Paket enthält eine Aufzeichnung von ihnen</translation>
    </message>
    <message>
        <source>passes the limit of %1 triangles: decimate the mesh</source>
        <translation>überschreitet die Grenze von %1 Dreiecken: Dezimieren Sie das Mesh</translation>
    </message>
    <message>
        <source>passes the limit of %1 vertices: decimate the mesh</source>
        <translation>überschreitet die Grenze von %1 Vertices: Dezimieren Sie das Mesh</translation>
    </message>
    <message>
        <source>plays as a recording, which the engine can switch off</source>
        <translation>läuft als Aufzeichnung, die die Engine abschalten kann</translation>
    </message>
    <message>
        <source>plays its recordings&apos; bands without the sound, or takes a game&apos;s through controls</source>
        <translation>spielt die Bänder seiner Aufnahmen ohne den Ton ab oder erhält die eines Spiels über Regler</translation>
    </message>
    <message>
        <source>points, lines and curves have no surface and are left out</source>
        <translation>Punkte, Linien und Kurven haben keine Oberfläche und werden ausgelassen</translation>
    </message>
    <message>
        <source>read it in the editor, or allow it with --trust</source>
        <translation>lesen Sie es im Editor oder erlauben Sie es mit --trust</translation>
    </message>
    <message>
        <source>remembers one value over time, so its inputs may not vary from place to place</source>
        <translation>merkt sich einen Wert über die Zeit, daher dürfen seine Eingänge nicht von Ort zu Ort variieren</translation>
    </message>
    <message>
        <source>row %1 is not a step with slices of the run&apos;s stages</source>
        <translation>Zeile %1 ist kein Schritt mit Abschnitten der Stufen dieses Laufs</translation>
    </message>
    <message>
        <source>saved in format version %1, but this Seafire reads up to %2; open it in a newer release</source>
        <translation>in Formatversion %1 gespeichert, aber dieses Seafire liest nur bis %2; öffnen Sie die Datei in einer neueren Version</translation>
    </message>
    <message>
        <source>sets the same iterations as %1, so it keeps its value</source>
        <translation>setzt dieselben Iterationen wie %1 und behält daher seinen Wert</translation>
    </message>
    <message>
        <source>sets up the caustics, which run live, and the water&apos;s material; the camera is the engine&apos;s</source>
        <translation>richtet die Kaustiken, die live laufen, und das Material des Wassers ein; die Kamera kommt von der Engine</translation>
    </message>
    <message>
        <source>sets up the surface material; the sky, the camera and the bloom are the engine&apos;s</source>
        <translation>richtet das Oberflächenmaterial ein; Himmel, Kamera und Bloom kommen von der Engine</translation>
    </message>
    <message>
        <source>stroke %1 is not &quot;paint&quot; or &quot;erase&quot;, a radius, and pairs of x and y</source>
        <translation>Strich %1 besteht nicht aus „paint“ oder „erase“, einem Radius und Paaren von x und y</translation>
    </message>
    <message>
        <source>takes %1, but %2 gives %3</source>
        <translation>nimmt %1 an, aber %2 liefert %3</translation>
    </message>
    <message>
        <source>takes a value of the kind &quot;%1&quot;, which an engine cannot set</source>
        <translation>nimmt einen Wert der Art „%1“ an, den eine Engine nicht setzen kann</translation>
    </message>
    <message>
        <source>takes no signal, because it must be known before a step begins</source>
        <translation>nimmt kein Signal an, weil der Wert vor Beginn eines Schritts feststehen muss</translation>
    </message>
    <message>
        <source>takes one value for the whole domain, but %1 varies from place to place</source>
        <translation>nimmt einen Wert für die ganze Domain an, aber %1 variiert von Ort zu Ort</translation>
    </message>
    <message>
        <source>takes only one wire</source>
        <translation>nimmt nur eine Verbindung an</translation>
    </message>
    <message>
        <source>text can have the syntax &quot;glsl&quot;, &quot;strokes&quot; or &quot;csv&quot;, and a file &quot;list&quot;</source>
        <translation>Text kann die Syntax „glsl“, „strokes“ oder „csv“ haben, eine Datei „list“</translation>
    </message>
    <message>
        <source>the GPU cannot draw %1 at this size</source>
        <translation>die GPU kann %1 in dieser Größe nicht zeichnen</translation>
    </message>
    <message>
        <source>the GPU cannot shade the particles</source>
        <translation>die GPU kann die Partikel nicht schattieren</translation>
    </message>
    <message>
        <source>the GPU has no room for %1 at %2 by %3; use a smaller size</source>
        <translation>die GPU hat keinen Platz für %1 in %2 × %3; verwenden Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>the GPU has no room for a copy of the liquid</source>
        <translation>die GPU hat keinen Platz für eine Kopie der Flüssigkeit</translation>
    </message>
    <message>
        <source>the GPU has no room for a copy of the state</source>
        <translation>die GPU hat keinen Platz für eine Kopie des Zustands</translation>
    </message>
    <message>
        <source>the bass must end below %1 Hz, where the treble begins</source>
        <translation>der Bass muss unter %1 Hz enden, wo die Höhen beginnen</translation>
    </message>
    <message>
        <source>the bed is dry after the warm-up, so there is no liquid to write</source>
        <translation>der Grund ist nach dem Vorlauf trocken, daher gibt es keine Flüssigkeit zu schreiben</translation>
    </message>
    <message>
        <source>the block lies beyond the box or in a wall, so the box starts dry</source>
        <translation>der Block liegt außerhalb der Box oder in einer Wand, daher beginnt die Box trocken</translation>
    </message>
    <message>
        <source>the buffer is empty, which an EXR cannot hold; write it as NPY</source>
        <translation>der Puffer ist leer, was ein EXR nicht speichern kann; schreiben Sie ihn als NPY</translation>
    </message>
    <message>
        <source>the code must define %1 evaluate(Site at)</source>
        <translation>der Code muss %1 evaluate(Site at) definieren</translation>
    </message>
    <message>
        <source>the code stops in the middle of something</source>
        <translation>der Code bricht mittendrin ab</translation>
    </message>
    <message>
        <source>the computer has too little free memory for the preset and its files</source>
        <translation>der Computer hat zu wenig freien Speicher für das Preset und seine Dateien</translation>
    </message>
    <message>
        <source>the coordinate %1 is beyond the limit of %2</source>
        <translation>die Koordinate %1 liegt jenseits der Grenze von %2</translation>
    </message>
    <message>
        <source>the detectors add up to %1 objects; the limit is %2</source>
        <translation>die Detektoren ergeben zusammen %1 Objekte; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the display offers no OpenGL 4.5 context; install or update the graphics driver</source>
        <translation>das Grafiksystem bietet keinen Kontext für OpenGL 4.5; installieren oder aktualisieren Sie den Grafiktreiber</translation>
    </message>
    <message>
        <source>the graphics driver has reset the GPU, as it does after a fault or a step that takes seconds</source>
        <translation>der Grafiktreiber hat die GPU zurückgesetzt, wie er es nach einem Fehler oder einem sekundenlangen Schritt tut</translation>
    </message>
    <message>
        <source>the grid would have %1 cells with its rim, and the limit is %2</source>
        <translation>das Gitter hätte mit seinem Rand %1 Zellen, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the gutters leave nothing of a cell</source>
        <translation>der Randabstand lässt von einer Zelle nichts übrig</translation>
    </message>
    <message>
        <source>the header has no &quot;%1&quot; column; a track needs time, id, x, y and depth</source>
        <translation>die Kopfzeile hat keine Spalte „%1“; ein Track braucht time, id, x, y und depth</translation>
    </message>
    <message>
        <source>the heading &quot;%1&quot; is unclear: give %2 once, with times in seconds and lengths in metres</source>
        <translation>die Überschrift „%1“ ist unklar: Geben Sie %2 einmal an, mit Zeiten in Sekunden und Längen in Metern</translation>
    </message>
    <message>
        <source>the image cannot be encoded: %1</source>
        <translation>das Bild lässt sich nicht kodieren: %1</translation>
    </message>
    <message>
        <source>the index at %1 nm is %2, but a clear liquid&apos;s is above 1</source>
        <translation>der Brechungsindex bei %1 nm ist %2, bei einer klaren Flüssigkeit liegt er aber über 1</translation>
    </message>
    <message>
        <source>the kernel %1 has more than the 16 reads or 8 writes that Direct3D 11 allows; use the reference kernels, or fewer pictures</source>
        <translation>der Kernel %1 hat mehr als die 16 Lese- oder 8 Schreibzugriffe, die Direct3D 11 erlaubt; verwenden Sie die Referenz-Kernel oder weniger Bilder</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice in one object</source>
        <translation>der Schlüssel „%1“ kommt in einem Objekt zweimal vor</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel „%1“ fehlt</translation>
    </message>
    <message>
        <source>the liquid is at rest after %1 steps, so there is no error to measure; stir it with a track</source>
        <translation>die Flüssigkeit ruht nach %1 Schritten, daher gibt es keinen Fehler zu messen; rühren Sie sie mit einem Track auf</translation>
    </message>
    <message>
        <source>the liquid would leak through a hole at %1, %2, %3 m</source>
        <translation>die Flüssigkeit würde durch ein Loch bei %1, %2, %3 m austreten</translation>
    </message>
    <message>
        <source>the liquid would run out at %1, %2, %3 m: the walls hold it only up to a level of %4 m</source>
        <translation>die Flüssigkeit würde bei %1, %2, %3 m auslaufen: Die Wände halten sie nur bis zu einem Pegel von %4 m</translation>
    </message>
    <message>
        <source>the liquid would take %1 particles, and the limit is %2; use larger cells</source>
        <translation>die Flüssigkeit bräuchte %1 Partikel, die Grenze liegt bei %2; verwenden Sie größere Zellen</translation>
    </message>
    <message>
        <source>the liquid&apos;s weight and tension need more than %1 substeps, so it will be too soft; use larger cells or a shorter step</source>
        <translation>Gewicht und Oberflächenspannung der Flüssigkeit brauchen mehr als %1 Teilschritte, daher wird sie zu weich; verwenden Sie größere Zellen oder einen kürzeren Schritt</translation>
    </message>
    <message>
        <source>the list holds %1; the limit is %2</source>
        <translation>die Liste enthält %1 Einträge; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the material library &quot;%1&quot; is missing</source>
        <translation>die Materialbibliothek „%1“ fehlt</translation>
    </message>
    <message>
        <source>the name must end in .npy or .exr</source>
        <translation>der Name muss auf .npy oder .exr enden</translation>
    </message>
    <message>
        <source>the node type &quot;%1&quot; has no GLSL function</source>
        <translation>der Node-Typ „%1“ hat keine GLSL-Funktion</translation>
    </message>
    <message>
        <source>the page gives %1 twice</source>
        <translation>die Seite gibt %1 zweimal an</translation>
    </message>
    <message>
        <source>the page has no %1 for visible light: its range is %2 to %3 µm</source>
        <translation>die Seite hat für sichtbares Licht keine Angabe zu %1: Ihr Bereich ist %2 bis %3 µm</translation>
    </message>
    <message>
        <source>the page has no %1</source>
        <translation>die Seite hat keine Angabe zu %1</translation>
    </message>
    <message>
        <source>the preset has no Audio node to play a recording into</source>
        <translation>das Preset hat keinen Audio-Node, der eine Aufnahme abspielen könnte</translation>
    </message>
    <message>
        <source>the preset has no Display node, so nothing is shown</source>
        <translation>das Preset hat keinen Anzeige-Node, daher wird nichts gezeigt</translation>
    </message>
    <message>
        <source>the preset has no Tracking node to play a track into</source>
        <translation>das Preset hat keinen Tracking-Node, der einen Track abspielen könnte</translation>
    </message>
    <message>
        <source>the preset shows no liquid whose quality could be chosen</source>
        <translation>das Preset zeigt keine Flüssigkeit, deren Qualität sich wählen ließe</translation>
    </message>
    <message>
        <source>the preset shows no solver to replace</source>
        <translation>das Preset zeigt keinen Solver, der sich ersetzen ließe</translation>
    </message>
    <message>
        <source>the recordings add up to more than %1 hours</source>
        <translation>die Aufnahmen dauern zusammen mehr als %1 Stunden</translation>
    </message>
    <message>
        <source>the saved state has no %1 of %2 by %3 cells</source>
        <translation>im gespeicherten Zustand fehlt %1 mit %2 × %3 Zellen</translation>
    </message>
    <message>
        <source>the scene is not exported: the effect runs on a flat surface</source>
        <translation>die Szene wird nicht exportiert: Der Effekt läuft auf einer ebenen Fläche</translation>
    </message>
    <message>
        <source>the shorter side spans fewer than %1 flow cells; widen it or add cells</source>
        <translation>die kürzere Seite umfasst weniger als %1 Strömungszellen; verbreitern Sie sie oder fügen Sie Zellen hinzu</translation>
    </message>
    <message>
        <source>the stage &quot;%1&quot; wrote NaN or infinity into %2 at step %3</source>
        <translation>die Stufe „%1“ schrieb in Schritt %3 NaN oder Unendlich nach %2</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; cannot read EXR; choose a PNG format</source>
        <translation>das Ziel „%1“ kann EXR nicht lesen; wählen Sie ein PNG-Format</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds a liquid&apos;s free surface, and this preset has none; wire Waves or Shallow water to a Water view</source>
        <translation>das Ziel „%1“ enthält die freie Oberfläche einer Flüssigkeit, und dieses Preset hat keine; verbinden Sie „Wellen“ oder „Flachwasser“ mit einer Wasseransicht</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds a liquid&apos;s surface as a mesh, and particles have none; the target &quot;ply&quot; holds their points</source>
        <translation>das Ziel „%1“ enthält die Oberfläche einer Flüssigkeit als Mesh, und Partikel haben keine; das Ziel „ply“ enthält ihre Punkte</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds particles, and this preset has none; wire FLIP or PBF to a Scene view</source>
        <translation>das Ziel „%1“ enthält Partikel, und dieses Preset hat keine; verbinden Sie FLIP oder PBF mit einer Szenenansicht</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds the velocity of a liquid of particles, and this preset has none; for a flat flow, turn on fga or vf and export a flipbook</source>
        <translation>das Ziel „%1“ enthält die Geschwindigkeit einer Partikelflüssigkeit, und dieses Preset hat keine; schalten Sie für eine flache Strömung fga oder vf ein und exportieren Sie ein Flipbook</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; is not formula 1 to 9, or tabulated n, k or nk</source>
        <translation>der Typ „%1“ ist weder formula 1 bis 9 noch tabulated n, k oder nk</translation>
    </message>
    <message>
        <source>the wire from %1 cannot run through a %2 node</source>
        <translation>die Verbindung von %1 kann nicht durch einen Node vom Typ %2 laufen</translation>
    </message>
    <message>
        <source>the wired nodes hold %1 values and ramp stops; the limit is %2</source>
        <translation>die verbundenen Nodes enthalten %1 Werte und Farbstopps; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the wires form a cycle: %1</source>
        <translation>die Verbindungen bilden einen Kreis: %1</translation>
    </message>
    <message>
        <source>there are %1 Audio nodes; the limit is %2</source>
        <translation>es gibt %1 Audio-Nodes; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>there are %1 signals; the limit is %2</source>
        <translation>es gibt %1 Signale; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>there are more frames than cells</source>
        <translation>es gibt mehr Frames als Zellen</translation>
    </message>
    <message>
        <source>there are more particles than texels in a block</source>
        <translation>es gibt mehr Partikel als Texel in einem Block</translation>
    </message>
    <message>
        <source>there are no strokes; drag in the viewport while it plays</source>
        <translation>es gibt keine Striche; ziehen Sie während der Wiedergabe im Viewport</translation>
    </message>
    <message>
        <source>there is no %1; the channels of %2 are %3</source>
        <translation>%1 gibt es nicht; die Kanäle von %2 sind %3</translation>
    </message>
    <message>
        <source>there is no font for labels; install one, such as DejaVu</source>
        <translation>es gibt keine Schrift für Beschriftungen; installieren Sie eine, etwa DejaVu</translation>
    </message>
    <message>
        <source>there is no step to inspect yet</source>
        <translation>es gibt noch keinen Schritt zum Untersuchen</translation>
    </message>
    <message>
        <source>there would be %1 specks and particles, and the limit is %2; use a smaller pool or larger cells</source>
        <translation>es wären %1 Teilchen und Partikel, die Grenze liegt bei %2; verwenden Sie einen kleineren Pool oder größere Zellen</translation>
    </message>
    <message>
        <source>this %1 closes nothing</source>
        <translation>dieses %1 schließt nichts</translation>
    </message>
    <message>
        <source>this %1 is never closed</source>
        <translation>dieses %1 wird nie geschlossen</translation>
    </message>
    <message>
        <source>this was baked on a software renderer, at the preset&apos;s lighter settings for one; on a GPU it comes out finer</source>
        <translation>dies wurde auf einem Software-Renderer gebakt, mit den dafür reduzierten Einstellungen des Presets; auf einer GPU wird es feiner</translation>
    </message>
    <message>
        <source>two controls have this name</source>
        <translation>zwei Regler haben diesen Namen</translation>
    </message>
    <message>
        <source>two parameters or inputs are named &quot;%1&quot;</source>
        <translation>zwei Parameter oder Eingänge heißen „%1“</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; did you mean &quot;%3&quot;?</source>
        <translation>%1 „%2“ ist unbekannt; meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the choices are %3</source>
        <translation>%1 „%2“ ist unbekannt; zur Wahl stehen: %3</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; there are none here</source>
        <translation>%1 „%2“ ist unbekannt; hier gibt es keine</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>unbekannter Schlüssel; hier gibt es die Schlüssel %1</translation>
    </message>
    <message>
        <source>unknown statements such as &quot;%1&quot; are left out</source>
        <translation>unbekannte Anweisungen wie „%1“ werden ausgelassen</translation>
    </message>
    <message>
        <source>vertex colours that are not three numbers are left out</source>
        <translation>Vertexfarben, die nicht aus drei Zahlen bestehen, werden ausgelassen</translation>
    </message>
    <message>
        <source>was left as you had it; delete it to get the new one</source>
        <translation>blieb so, wie Sie sie hatten; löschen Sie die Datei, um die neue zu erhalten</translation>
    </message>
    <message>
        <source>was saved by a newer Seafire; save under another name</source>
        <translation>wurde mit einem neueren Seafire gespeichert; speichern Sie unter anderem Namen</translation>
    </message>
    <message>
        <source>what it did is baked, but its triangles are not exported</source>
        <translation>seine Wirkung ist gebakt, aber seine Dreiecke werden nicht exportiert</translation>
    </message>
    <message>
        <source>what it did is in the baked files</source>
        <translation>seine Wirkung steckt in den gebakten Dateien</translation>
    </message>
    <message>
        <source>what its bands did is baked, without the sound</source>
        <translation>die Wirkung seiner Bänder ist gebakt, ohne den Ton</translation>
    </message>
    <message>
        <source>would lie outside the export&apos;s folder</source>
        <translation>läge außerhalb des Exportordners</translation>
    </message>
    <message>
        <source>the ids &quot;%1&quot; and &quot;%2&quot; differ only in letter case; spell one object alike, or rename the other</source>
        <translation>die IDs „%1“ und „%2“ unterscheiden sich nur in der Groß- und Kleinschreibung; schreiben Sie ein Objekt einheitlich, oder benennen Sie das andere um</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Software renderer, timed by the wall clock: %1</source>
        <translation>Software-Renderer, nach der Systemuhr gemessen: %1</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The GPU time that one step may take</source>
        <translation>Die GPU-Zeit, die ein Schritt brauchen darf</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
</context>
<context>
    <name>FileEditor</name>
    <message>
        <source>Meshes (*.obj)</source>
        <translation>Meshes (*.obj)</translation>
    </message>
    <message>
        <source>;;All files (*)</source>
        <translation>;;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>Choose a file (Ctrl+Return)</source>
        <translation>Datei wählen (Strg+Return)</translation>
    </message>
    <message>
        <source>RefractiveIndex.INFO pages (*.yml *.yaml)</source>
        <translation>Seiten von RefractiveIndex.INFO (*.yml *.yaml)</translation>
    </message>
    <message>
        <source>Heightmaps (*.png *.exr)</source>
        <translation>Heightmaps (*.png *.exr)</translation>
    </message>
    <message>
        <source>Pictures and tracks (*.png *.exr *.hdr *.csv)</source>
        <translation>Bilder und Tracks (*.png *.exr *.hdr *.csv)</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Datei wählen</translation>
    </message>
</context>
<context>
    <name>GraphEdits</name>
    <message>
        <source>Nothing was added: %1</source>
        <translation>Nichts wurde hinzugefügt: %1</translation>
    </message>
    <message>
        <source>add node</source>
        <translation>Node hinzufügen</translation>
    </message>
    <message>
        <source>insert node</source>
        <translation>Node einfügen</translation>
    </message>
    <message>
        <source>replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>move node</source>
        <translation>Node verschieben</translation>
    </message>
    <message>
        <source>move nodes</source>
        <translation>Nodes verschieben</translation>
    </message>
    <message>
        <source>move frame</source>
        <translation>Rahmen verschieben</translation>
    </message>
    <message>
        <source>delete node</source>
        <translation>Node löschen</translation>
    </message>
    <message>
        <source>delete nodes</source>
        <translation>Nodes löschen</translation>
    </message>
    <message>
        <source>delete frame</source>
        <translation>Rahmen löschen</translation>
    </message>
    <message>
        <source>bypass</source>
        <translation>Umgehen</translation>
    </message>
    <message>
        <source>end bypass</source>
        <translation>Umgehung beenden</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes: %1</source>
        <translation>Die Zwischenablage enthält keine Nodes: %1</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>add frame</source>
        <translation>Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>describe frame</source>
        <translation>Rahmen beschreiben</translation>
    </message>
    <message>
        <source>tidy</source>
        <translation>Aufräumen</translation>
    </message>
</context>
<context>
    <name>GraphPopups</name>
    <message>
        <source>now %1</source>
        <translation>derzeit %1</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>Nodes suchen</translation>
    </message>
    <message>
        <source>Search nodes that fit this wire</source>
        <translation>Nodes suchen, die zu dieser Verbindung passen</translation>
    </message>
    <message>
        <source>Search ports of type %1</source>
        <translation>Anschlüsse vom Typ %1 suchen</translation>
    </message>
    <message>
        <source>Search nodes that take %1</source>
        <translation>Nodes suchen, die %1 annehmen</translation>
    </message>
    <message>
        <source>Search nodes that give %1</source>
        <translation>Nodes suchen, die %1 liefern</translation>
    </message>
    <message>
        <source>Search parameters to drive</source>
        <translation>Parameter zum Steuern suchen</translation>
    </message>
    <message>
        <source>Nothing in the graph takes a new wire from %1</source>
        <translation>Nichts im Graphen nimmt eine neue Verbindung von %1 an</translation>
    </message>
    <message>
        <source>Wire %1 to</source>
        <translation>%1 verbinden mit</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>This node has no wires</source>
        <translation>Dieser Node hat keine Verbindungen</translation>
    </message>
    <message>
        <source>Search wires</source>
        <translation>Verbindungen suchen</translation>
    </message>
    <message>
        <source>This node has no values to edit</source>
        <translation>Dieser Node hat keine Werte zum Bearbeiten</translation>
    </message>
    <message>
        <source>Search values</source>
        <translation>Werte suchen</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>verwirft %1</translation>
    </message>
    <message>
        <source>Drops %1.</source>
        <translation>Verwirft %1.</translation>
    </message>
    <message>
        <source>No other node has ports for the wires of %1</source>
        <translation>Kein anderer Node hat Anschlüsse für die Verbindungen von %1</translation>
    </message>
    <message>
        <source>Replace %1 with</source>
        <translation>%1 ersetzen durch</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Search this graph</source>
        <translation>In diesem Graphen suchen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>On a parameter</source>
        <translation>Auf einem Parameter</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Wert eingeben</translation>
    </message>
    <message>
        <source>Return, or a digit</source>
        <translation>Return oder eine Ziffer</translation>
    </message>
    <message>
        <source>Nudge a number, or choose a stop or key</source>
        <translation>Zahl leicht ändern, Farbstopp oder Key wählen</translation>
    </message>
    <message>
        <source>Left,  Right</source>
        <translation>Links,  Rechts</translation>
    </message>
    <message>
        <source>Add or remove a stop or key</source>
        <translation>Farbstopp oder Key hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Insert,  Del</source>
        <translation>Einfg,  Entf</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Animate it, or make it a control</source>
        <translation>Animieren oder zum Regler machen</translation>
    </message>
    <message>
        <source>Menu,  Shift+F10</source>
        <translation>Menü,  Umschalt+F10</translation>
    </message>
    <message>
        <source>Rename a control</source>
        <translation>Regler umbenennen</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move a control</source>
        <translation>Regler verschieben</translation>
    </message>
    <message>
        <source>Ctrl+Up,  Ctrl+Down</source>
        <translation>Strg+Hoch,  Strg+Herunter</translation>
    </message>
    <message>
        <source>In code</source>
        <translation>Im Code</translation>
    </message>
    <message>
        <source>Run it now</source>
        <translation>Sofort ausführen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Strg+Return</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>Ein- oder ausrücken</translation>
    </message>
    <message>
        <source>Tab,  Shift+Tab</source>
        <translation>Tab,  Umschalt+Tab</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Aus- oder einkommentieren</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Strg+/</translation>
    </message>
    <message>
        <source>Leave the code</source>
        <translation>Code verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Seafire %1</source>
        <translation>Seafire %1</translation>
    </message>
    <message>
        <source>An editor for real-time liquid effects.

Seafire&apos;s own code is under the MIT licence. This program includes QCustomPlot, so as a whole it is distributed under the GNU General Public License, version 3, with no warranty. What you make with it is yours.</source>
        <translation>Ein Editor für Flüssigkeitseffekte in Echtzeit.

Der eigene Code von Seafire steht unter der MIT-Lizenz. Dieses Programm enthält QCustomPlot und wird daher als Ganzes unter der GNU General Public License, Version 3, ohne Gewährleistung verbreitet. Was Sie damit erstellen, gehört Ihnen.</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Seafire</source>
        <translation>Über &amp;Seafire</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Speed X</source>
        <translation>Tempo X</translation>
    </message>
    <message>
        <source>Speed Y</source>
        <translation>Tempo Y</translation>
    </message>
    <message>
        <source>Save Field</source>
        <translation>Feld speichern</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>OpenEXR image (*.exr)</source>
        <translation>OpenEXR-Bild (*.exr)</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>LostGpu</name>
    <message>
        <source>The Effect Has Stopped</source>
        <translation>Der Effekt wurde gestoppt</translation>
    </message>
    <message>
        <source>The effect has stopped: %1.

Your preset is unharmed, and can be edited and saved. To see it again, restart Seafire.</source>
        <translation>Der Effekt wurde gestoppt: %1.

Ihr Preset ist unversehrt und lässt sich bearbeiten und speichern. Starten Sie Seafire neu, um es wieder zu sehen.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>MeshReport</name>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Polygons split</source>
        <translation>Geteilte Polygone</translation>
    </message>
    <message>
        <source>Faces without area</source>
        <translation>Entartete Flächen</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Offene Kanten</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>Non-Manifold-Kanten</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 Dreiecke</translation>
    </message>
    <message>
        <source>%1 open edges</source>
        <translation>%1 offene Kanten</translation>
    </message>
    <message>
        <source>%1 non-manifold edges</source>
        <translation>%1 Non-Manifold-Kanten</translation>
    </message>
    <message>
        <source>%1 faces without area</source>
        <translation>%1 entartete Flächen</translation>
    </message>
    <message>
        <source>That is large. Is the file in other units?</source>
        <translation>Das ist groß. Verwendet die Datei andere Einheiten?</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>That is tiny. Is the file in other units?</source>
        <translation>Das ist winzig. Verwendet die Datei andere Einheiten?</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
</context>
<context>
    <name>Nodes</name>
    <message>
        <source>1 during a pulse, and otherwise 0.</source>
        <translation>1 während eines Impulses, sonst 0.</translation>
    </message>
    <message>
        <source>1 inside a shape and 0 outside. It can drive leaf nodes, but not a solver.</source>
        <translation>1 innerhalb einer Form und 0 außerhalb. Kann Blatt-Nodes steuern, aber keinen Solver.</translation>
    </message>
    <message>
        <source>250,000 position-based particles run down a tank, climb its far wall and break. It is that solver&apos;s benchmark.</source>
        <translation>250 000 positionsbasierte Partikel laufen durch einen Tank, steigen an der hinteren Wand hoch und brechen. Das ist der Benchmark dieses Solvers.</translation>
    </message>
    <message>
        <source>3D forces</source>
        <translation>3D-Kräfte</translation>
    </message>
    <message>
        <source>A 2D effect, draped from above over the meshes and the floor.</source>
        <translation>Ein 2D-Effekt, von oben über die Meshes und den Boden gelegt.</translation>
    </message>
    <message>
        <source>A Look, whose colours shine in the liquid.</source>
        <translation>Ein Look, dessen Farben in der Flüssigkeit leuchten.</translation>
    </message>
    <message>
        <source>A PNG of 8 or 16 bits, or an EXR; of a colour picture, red. A relative name starts at the preset&apos;s folder.</source>
        <translation>Ein PNG mit 8 oder 16 Bit oder ein EXR; bei einem Farbbild zählt Rot. Ein relativer Name geht vom Ordner des Presets aus.</translation>
    </message>
    <message>
        <source>A PNG. A relative name starts at the preset&apos;s folder.</source>
        <translation>Ein PNG. Ein relativer Name geht vom Ordner des Presets aus.</translation>
    </message>
    <message>
        <source>A RefractiveIndex.INFO page that gives the index. A relative name starts at the preset&apos;s folder.</source>
        <translation>Eine Seite von RefractiveIndex.INFO, die den Brechungsindex liefert. Ein relativer Name geht vom Ordner des Presets aus.</translation>
    </message>
    <message>
        <source>A RefractiveIndex.INFO page whose table of k gives the absorption.</source>
        <translation>Eine Seite von RefractiveIndex.INFO, deren k-Tabelle die Absorption liefert.</translation>
    </message>
    <message>
        <source>A Wavefront OBJ. A relative name starts at the preset&apos;s folder.</source>
        <translation>Ein Wavefront-OBJ. Ein relativer Name geht vom Ordner des Presets aus.</translation>
    </message>
    <message>
        <source>A ball for each particle, or one surface with the Liquid&apos;s own index, colour and cloudiness.</source>
        <translation>Eine Kugel pro Partikel oder eine Oberfläche mit Brechungsindex, Farbe und Trübung der Flüssigkeit.</translation>
    </message>
    <message>
        <source>A basin of particles that a recording moves and lights. Drop in your own sound or mesh.</source>
        <translation>Ein Becken voller Partikel, die eine Aufnahme bewegt und zum Leuchten bringt. Ziehen Sie Ihren eigenen Ton oder Ihr eigenes Mesh hinein.</translation>
    </message>
    <message>
        <source>A basin one wavelength long, released from rest. Its period follows the dispersion relation of the liquid.</source>
        <translation>Ein Becken, eine Wellenlänge lang, aus der Ruhe losgelassen. Seine Periode folgt der Dispersionsrelation der Flüssigkeit.</translation>
    </message>
    <message>
        <source>A campfire at night. Drag through it to draw with flame.</source>
        <translation>Ein Lagerfeuer bei Nacht. Ziehen Sie hindurch, um mit Flammen zu zeichnen.</translation>
    </message>
    <message>
        <source>A chequerboard of counter-rotating vortices, the Taylor-Green pattern.</source>
        <translation>Ein Schachbrett gegenläufiger Wirbel, das Taylor-Green-Muster.</translation>
    </message>
    <message>
        <source>A colour at each place.</source>
        <translation>Eine Farbe an jedem Ort.</translation>
    </message>
    <message>
        <source>A colour for the code, as p_color.</source>
        <translation>Eine Farbe für den Code, als p_color.</translation>
    </message>
    <message>
        <source>A dam across the middle of a 2 m channel vanishes. Nothing holds the water back, not even friction.</source>
        <translation>Ein Damm quer durch die Mitte eines 2 m langen Kanals verschwindet. Nichts hält das Wasser zurück, nicht einmal Reibung.</translation>
    </message>
    <message>
        <source>A denser liquid is slowed less by the same viscosity, and its ripples run slower.</source>
        <translation>Eine dichtere Flüssigkeit wird von derselben Viskosität weniger gebremst, und ihre Kräuselwellen laufen langsamer.</translation>
    </message>
    <message>
        <source>A disc, or a ring.</source>
        <translation>Eine Scheibe oder ein Ring.</translation>
    </message>
    <message>
        <source>A knot that leads a wire of any type round other nodes.</source>
        <translation>Ein Punkt, der eine Verbindung beliebigen Typs um andere Nodes herumführt.</translation>
    </message>
    <message>
        <source>A level floor out to the horizon, or none.</source>
        <translation>Ein ebener Boden bis zum Horizont oder keiner.</translation>
    </message>
    <message>
        <source>A lid drags the liquid in a 1 m box. The Reynolds number is 1 over the viscosity.</source>
        <translation>Ein Deckel zieht die Flüssigkeit in einer Box von 1 m mit. Die Reynolds-Zahl ist 1 durch die Viskosität.</translation>
    </message>
    <message>
        <source>A liquid spreads over an oak table. Drag a finger through it.</source>
        <translation>Eine Flüssigkeit breitet sich auf einem Eichentisch aus. Ziehen Sie einen Finger hindurch.</translation>
    </message>
    <message>
        <source>A liquid, drawn as a ball for each particle or as one surface.</source>
        <translation>Eine Flüssigkeit, gezeichnet als eine Kugel pro Partikel oder als eine Oberfläche.</translation>
    </message>
    <message>
        <source>A long, steady wave that rolls across the pond.</source>
        <translation>Eine lange, gleichmäßige Welle, die über den Teich rollt.</translation>
    </message>
    <message>
        <source>A meandering band across the whole domain.</source>
        <translation>Ein geschlängeltes Band quer über die ganze Domain.</translation>
    </message>
    <message>
        <source>A number for the code, as p_a.</source>
        <translation>Eine Zahl für den Code, als p_a.</translation>
    </message>
    <message>
        <source>A number for the code, as p_b.</source>
        <translation>Eine Zahl für den Code, als p_b.</translation>
    </message>
    <message>
        <source>A point on the waterline.</source>
        <translation>Ein Punkt auf der Wasserlinie.</translation>
    </message>
    <message>
        <source>A real liquid&apos;s constants, from which a solver takes its motion and a view its light.</source>
        <translation>Die Konstanten einer echten Flüssigkeit, aus denen ein Solver ihre Bewegung und eine Ansicht ihr Licht ableitet.</translation>
    </message>
    <message>
        <source>A rectangle with rounded corners.</source>
        <translation>Ein Rechteck mit abgerundeten Ecken.</translation>
    </message>
    <message>
        <source>A river of molten rock creeps round boulders, and cracks as it cools.</source>
        <translation>Ein Strom aus geschmolzenem Gestein kriecht um Felsbrocken und reißt beim Abkühlen auf.</translation>
    </message>
    <message>
        <source>A rope of slime drapes over a ring, stretches, and bounces when the ring is tugged.</source>
        <translation>Ein Strang Schleim legt sich über einen Ring, dehnt sich und federt, wenn am Ring gezogen wird.</translation>
    </message>
    <message>
        <source>A shape painted in the viewport.</source>
        <translation>Eine im Viewport gemalte Form.</translation>
    </message>
    <message>
        <source>A shore that rises out of a level sea floor, with cusps, a bar and fine relief. Its waterline is at height zero.</source>
        <translation>Ein Ufer, das aus ebenem Meeresboden aufsteigt, mit Strandhörnern, einer Sandbank und feinem Relief. Seine Wasserlinie liegt auf Höhe null.</translation>
    </message>
    <message>
        <source>A slow vortex about the middle, while the bass and the mids are both strong.</source>
        <translation>Ein langsamer Wirbel um die Mitte, solange Bass und Mitten beide stark sind.</translation>
    </message>
    <message>
        <source>A spark loops through the night, shedding glitter that shifts in colour.</source>
        <translation>Ein Funke zieht Schleifen durch die Nacht und verstreut Glitzer, der die Farbe wechselt.</translation>
    </message>
    <message>
        <source>A speck&apos;s width, in particle spacings. Larger bubbles rise faster.</source>
        <translation>Die Breite eines Teilchens, in Partikelabständen. Größere Blasen steigen schneller.</translation>
    </message>
    <message>
        <source>A standing contact stimulates as if it moved this fast.</source>
        <translation>Ein ruhender Kontakt reizt, als bewegte er sich so schnell.</translation>
    </message>
    <message>
        <source>A steady push in one direction, with gusts.</source>
        <translation>Ein stetiger Schub in eine Richtung, mit Böen.</translation>
    </message>
    <message>
        <source>A steady push with gusts, on the top of a liquid of particles and on its spray.</source>
        <translation>Ein stetiger Schub mit Böen, auf die Oberseite einer Partikelflüssigkeit und auf ihre Gischt.</translation>
    </message>
    <message>
        <source>A thread of honey coils on a saucer, heaps up and spreads.</source>
        <translation>Ein Honigfaden ringelt sich auf einer Untertasse, türmt sich auf und zerläuft.</translation>
    </message>
    <message>
        <source>A thread of smoke rises, wavers and breaks into curls.</source>
        <translation>Ein Rauchfaden steigt auf, schwankt und zerfällt in Kringel.</translation>
    </message>
    <message>
        <source>A tiled pool in the sun. Touch it, or fill it with another liquid.</source>
        <translation>Ein gefliester Pool in der Sonne. Berühren Sie ihn oder füllen Sie ihn mit einer anderen Flüssigkeit.</translation>
    </message>
    <message>
        <source>A tiling PNG whose red channel breaks up the dye. Leave it empty for the built-in noise.</source>
        <translation>Ein kachelbares PNG, dessen Rotkanal den Farbstoff aufbricht. Bleibt es leer, gilt das eingebaute Rauschen.</translation>
    </message>
    <message>
        <source>A value set at moments in time.</source>
        <translation>Ein Wert, der zu bestimmten Zeitpunkten gesetzt wird.</translation>
    </message>
    <message>
        <source>A value that swings between two others.</source>
        <translation>Ein Wert, der zwischen zwei anderen schwingt.</translation>
    </message>
    <message>
        <source>A value that wanders smoothly between two others.</source>
        <translation>Ein Wert, der weich zwischen zwei anderen wandert.</translation>
    </message>
    <message>
        <source>A walker leaves deep prints in fresh snow under a low sun.</source>
        <translation>Ein Wanderer hinterlässt bei tiefer Sonne tiefe Spuren im Neuschnee.</translation>
    </message>
    <message>
        <source>A walker wades through a night sea and sets its plankton alight.</source>
        <translation>Ein Wanderer watet durch das nächtliche Meer und bringt das Plankton zum Leuchten.</translation>
    </message>
    <message>
        <source>A whole number in seven-segment figures. Wire a signal to it for a counter or a clock.</source>
        <translation>Eine ganze Zahl in Siebensegmentziffern. Verbinden Sie ein Signal damit, um einen Zähler oder eine Uhr zu erhalten.</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>APIC</source>
        <translation>APIC</translation>
    </message>
    <message>
        <source>Abbe number</source>
        <translation>Abbe-Zahl</translation>
    </message>
    <message>
        <source>About how far the tops rise and the hollows sink.</source>
        <translation>Wie weit die Kuppen etwa steigen und die Mulden sinken.</translation>
    </message>
    <message>
        <source>Absorption page</source>
        <translation>Absorptionsseite</translation>
    </message>
    <message>
        <source>Absorption per m</source>
        <translation>Absorption pro m</translation>
    </message>
    <message>
        <source>Acceleration for each kelvin of heat. Air at room temperature gives 0.033.</source>
        <translation>Beschleunigung pro Kelvin Wärme. Luft bei Raumtemperatur ergibt 0.033.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Accelerations along the box&apos;s floor, added together.</source>
        <translation>Beschleunigungen entlang des Bodens der Box, aufsummiert.</translation>
    </message>
    <message>
        <source>Accelerations in any direction, added together.</source>
        <translation>Beschleunigungen in beliebiger Richtung, aufsummiert.</translation>
    </message>
    <message>
        <source>Accelerations, added together.</source>
        <translation>Beschleunigungen, aufsummiert.</translation>
    </message>
    <message>
        <source>Acetone</source>
        <translation>Aceton</translation>
    </message>
    <message>
        <source>Across.</source>
        <translation>Quer.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Added at the centres of swirls. Keep it lighter than the shear colours.</source>
        <translation>Wird in den Zentren der Wirbel addiert. Halten Sie ihn schwächer als die Farben der Scherung.</translation>
    </message>
    <message>
        <source>Added by the amount of dye, from the faintest edge to the core.</source>
        <translation>Wird je nach Farbstoffmenge addiert, vom schwächsten Rand bis zum Kern.</translation>
    </message>
    <message>
        <source>Added to the ramps. Start from a Sample node to colour by heat, speed or light.</source>
        <translation>Wird zu den Verläufen addiert. Gehen Sie vom Node „Abtastung“ aus, um nach Wärme, Tempo oder Licht zu färben.</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>Advektion</translation>
    </message>
    <message>
        <source>All frames in one picture, or a file for each. An engine&apos;s package always gets an atlas.</source>
        <translation>Alle Frames in einem Bild oder je eine Datei. Das Paket für eine Engine erhält immer einen Atlas.</translation>
    </message>
    <message>
        <source>All three bands together.</source>
        <translation>Alle drei Bänder zusammen.</translation>
    </message>
    <message>
        <source>Along its own axes. The shorter sides grow to whole cells, away from its lowest corner.</source>
        <translation>Entlang der eigenen Achsen. Die kürzeren Seiten wachsen auf ganze Zellen, weg von der untersten Ecke.</translation>
    </message>
    <message>
        <source>Along the box&apos;s axes. What lies beyond the box or in a wall is left out.</source>
        <translation>Entlang der Achsen der Box. Was außerhalb der Box oder in einer Wand liegt, entfällt.</translation>
    </message>
    <message>
        <source>Along.</source>
        <translation>Längs.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>Ambient colour</source>
        <translation>Umgebungsfarbe</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>An OBJ placed in the world, as a container, an obstacle or scenery. The world is in metres, with y up.</source>
        <translation>Ein in der Welt platziertes OBJ, als Behälter, Hindernis oder Kulisse. Die Welt wird in Metern gemessen, y zeigt nach oben.</translation>
    </message>
    <message>
        <source>An acceleration at each place in the liquid.</source>
        <translation>Eine Beschleunigung an jedem Ort in der Flüssigkeit.</translation>
    </message>
    <message>
        <source>An acceleration at each place.</source>
        <translation>Eine Beschleunigung an jedem Ort.</translation>
    </message>
    <message>
        <source>An artistic multiplier of the liquid&apos;s viscosity, which holds a thin film back. 0 turns that off.</source>
        <translation>Ein gestalterischer Faktor für die Viskosität der Flüssigkeit, die einen dünnen Film zurückhält. 0 schaltet das aus.</translation>
    </message>
    <message>
        <source>An artistic multiplier of the liquid&apos;s viscosity. It calms short ripples before long waves.</source>
        <translation>Ein gestalterischer Faktor für die Viskosität der Flüssigkeit. Sie beruhigt kurze Kräuselwellen eher als lange Wellen.</translation>
    </message>
    <message>
        <source>An artistic multiplier on sea water&apos;s shear stress. Real cells need 280 /s, which no coarse grid resolves.</source>
        <translation>Ein gestalterischer Faktor für die Scherspannung von Meerwasser. Echte Zellen brauchen 280 /s, was kein grobes Gitter auflöst.</translation>
    </message>
    <message>
        <source>An artistic multiplier on the liquid&apos;s shear stress, since particles miss the finest eddies. Water needs about 10 in a glass and 100 in a pond; a thick liquid needs far less than 1.</source>
        <translation>Ein gestalterischer Faktor für die Scherspannung der Flüssigkeit, da Partikel die feinsten Wirbel nicht erfassen. Wasser braucht im Glas etwa 10 und im Teich 100; eine zähe Flüssigkeit braucht weit weniger als 1.</translation>
    </message>
    <message>
        <source>An artistic multiplier. The grid&apos;s own smoothing hides the viscosity of every thin liquid unless it is raised.</source>
        <translation>Ein gestalterischer Faktor. Ohne Erhöhung verdeckt die Glättung des Gitters die Viskosität jeder dünnen Flüssigkeit.</translation>
    </message>
    <message>
        <source>An equirectangular Radiance .hdr, EXR or PNG. Its sun is found, and casts the shadows and the caustics.</source>
        <translation>Ein equirektanguläres Bild als Radiance .hdr, EXR oder PNG. Seine Sonne wird erkannt und wirft die Schatten und Kaustiken.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Another seed gives other noise, patches and sparkle.</source>
        <translation>Ein anderer Seed ergibt anderes Rauschen, andere Flecken und anderes Funkeln.</translation>
    </message>
    <message>
        <source>Any wire.</source>
        <translation>Eine beliebige Verbindung.</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Wie angezeigt</translation>
    </message>
    <message>
        <source>At 0 the effect is light. At 1 it is the ground&apos;s own colour, lit by the sun and the sky.</source>
        <translation>Bei 0 ist der Effekt Licht. Bei 1 ist er die Eigenfarbe des Bodens, beleuchtet von Sonne und Himmel.</translation>
    </message>
    <message>
        <source>At 0 the legs wade through the liquid. At 1 each foot steps clear and leaves a separate print.</source>
        <translation>Bei 0 waten die Beine durch die Flüssigkeit. Bei 1 hebt jeder Fuß ganz ab und hinterlässt einen eigenen Abdruck.</translation>
    </message>
    <message>
        <source>At 1 dye filters the ambient colour like ink, in its own hue, where at 0 it hides it.</source>
        <translation>Bei 1 filtert Farbstoff die Umgebungsfarbe wie Tinte im eigenen Farbton, bei 0 verdeckt er sie.</translation>
    </message>
    <message>
        <source>At 1 it stirs only warm liquid, fully from 300 K of heat.</source>
        <translation>Bei 1 rührt es nur warme Flüssigkeit auf, ab 300 K Wärme mit voller Stärke.</translation>
    </message>
    <message>
        <source>At 1 its short sides are half circles.</source>
        <translation>Bei 1 sind die kurzen Seiten Halbkreise.</translation>
    </message>
    <message>
        <source>At 1 liquid sticks to the domain&apos;s walls, and at 0 it slides along them.</source>
        <translation>Bei 1 haftet die Flüssigkeit an den Wänden der Domain, bei 0 gleitet sie daran entlang.</translation>
    </message>
    <message>
        <source>At depth</source>
        <translation>In Tiefe</translation>
    </message>
    <message>
        <source>At which the surface meets a wall. Below 90 the liquid clings and climbs, and above it beads.</source>
        <translation>Der Winkel, in dem die Oberfläche auf eine Wand trifft. Unter 90 haftet und klettert die Flüssigkeit, darüber perlt sie.</translation>
    </message>
    <message>
        <source>Atlas size</source>
        <translation>Atlasgröße</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Attenuation colour</source>
        <translation>Dämpfungsfarbe</translation>
    </message>
    <message>
        <source>Attenuation distance</source>
        <translation>Dämpfungsdistanz</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Gebakt</translation>
    </message>
    <message>
        <source>Bakes the viewport&apos;s colours: exposure and tone curve for light, and false colours for data.</source>
        <translation>Bakt die Farben des Viewports: Belichtung und Tonwertkurve für Licht, Falschfarben für Daten.</translation>
    </message>
    <message>
        <source>Bands of teal and green light that drift across the liquid.</source>
        <translation>Bänder aus türkisem und grünem Licht, die über die Flüssigkeit treiben.</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bänder</translation>
    </message>
    <message>
        <source>Bar distance</source>
        <translation>Sandbankabstand</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Sandbank</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Basin</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>Bass top</source>
        <translation>Bass bis</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bass</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>Perlen</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>Beauty</translation>
    </message>
    <message>
        <source>Bed colour</source>
        <translation>Farbe des Grunds</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Below this, speed is untouched. Of the excess, a tenth survives each 1/60 s.</source>
        <translation>Darunter bleibt das Tempo unberührt. Vom Überschuss bleibt je 1/60 s ein Zehntel.</translation>
    </message>
    <message>
        <source>Benzene</source>
        <translation>Benzol</translation>
    </message>
    <message>
        <source>Beyond this many, the textures hold an even share of the particles, and those grow to keep the volume. PLY files hold all.</source>
        <translation>Über diese Zahl hinaus enthalten die Texturen eine gleichmäßige Auswahl der Partikel, und diese wachsen, um das Volumen zu erhalten. PLY-Dateien enthalten alle.</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Bioluminescent wake</source>
        <translation>Leuchtendes Kielwasser</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Entstehung</translation>
    </message>
    <message>
        <source>Blackbody</source>
        <translation>Schwarzkörper</translation>
    </message>
    <message>
        <source>Bleach</source>
        <translation>Ausbleichen</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>Blends two colours.</source>
        <translation>Mischt zwei Farben.</translation>
    </message>
    <message>
        <source>Block corner</source>
        <translation>Blockecke</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Bloom spread</source>
        <translation>Bloom-Weite</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>Boil</source>
        <translation>Brodeln</translation>
    </message>
    <message>
        <source>Boots plough slowly through wet mud, which oozes back behind them.</source>
        <translation>Stiefel pflügen langsam durch nassen Schlamm, der hinter ihnen zurückquillt.</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Randfarbe</translation>
    </message>
    <message>
        <source>Both give the same picture. Compute splats are faster for small particles, and quads for large ones on a card that rasterises well.</source>
        <translation>Beide ergeben dasselbe Bild. Compute-Splats sind bei kleinen Partikeln schneller, Quads bei großen auf einer Karte, die gut rastert.</translation>
    </message>
    <message>
        <source>Boulders</source>
        <translation>Felsbrocken</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Breaking wave</source>
        <translation>Brechende Welle</translation>
    </message>
    <message>
        <source>Breeze</source>
        <translation>Brise</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Broad, slow rings from a few centres. The pond bulges and settles on a beat, and breathes under a rumble.</source>
        <translation>Breite, langsame Ringe aus wenigen Zentren. Der Teich wölbt und senkt sich im Takt und atmet bei einem Grollen.</translation>
    </message>
    <message>
        <source>Bubble life</source>
        <translation>Blasendauer</translation>
    </message>
    <message>
        <source>Bubbles, foam and spray, where a liquid of particles traps air or its crests tear.</source>
        <translation>Blasen, Schaum und Gischt, wo eine Partikelflüssigkeit Luft einschließt oder ihre Kämme zerreißen.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Bump detail</source>
        <translation>Bump-Detail</translation>
    </message>
    <message>
        <source>Bump size</source>
        <translation>Bump-Größe</translation>
    </message>
    <message>
        <source>Bump speed</source>
        <translation>Bump-Tempo</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Bumps</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>Brennrate</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ausbruch</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Capillary length</source>
        <translation>Kapillarlänge</translation>
    </message>
    <message>
        <source>Carbon disulfide</source>
        <translation>Kohlenstoffdisulfid</translation>
    </message>
    <message>
        <source>Carbon-disulfide</source>
        <translation>Kohlenstoffdisulfid</translation>
    </message>
    <message>
        <source>Caustics</source>
        <translation>Kaustiken</translation>
    </message>
    <message>
        <source>Cavity</source>
        <translation>Kavität</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Cells along the longer side for light and contacts. More give finer filaments.</source>
        <translation>Zellen entlang der längeren Seite für Licht und Kontakte. Mehr ergeben feinere Fäden.</translation>
    </message>
    <message>
        <source>Cells along the longer side for velocity and pressure. More give smaller swirls.</source>
        <translation>Zellen entlang der längeren Seite für Geschwindigkeit und Druck. Mehr ergeben kleinere Wirbel.</translation>
    </message>
    <message>
        <source>Cells along the longest side. Twice as many make eight times the particles.</source>
        <translation>Zellen entlang der längsten Seite. Doppelt so viele ergeben achtmal so viele Partikel.</translation>
    </message>
    <message>
        <source>Cells per substep</source>
        <translation>Zellen/Teilschritt</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
    <message>
        <source>Checks an export: the F reads as an F, the frames count up, the dot glides up and to the right, and the bump is lit from the top.</source>
        <translation>Prüft einen Export: Das F liest sich als F, die Frames zählen aufwärts, der Punkt gleitet nach rechts oben, und die Wölbung wird von oben beleuchtet.</translation>
    </message>
    <message>
        <source>Chooses another random sequence.</source>
        <translation>Wählt eine andere Zufallsfolge.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Clamps</source>
        <translation>Begrenzungen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Clouds the liquid. At 10, little shows through a hand&apos;s depth of it.</source>
        <translation>Trübt die Flüssigkeit. Bei 10 scheint durch eine Handbreit kaum etwas hindurch.</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Collision mask</source>
        <translation>Kollisionsmaske</translation>
    </message>
    <message>
        <source>Colour at 1 cm</source>
        <translation>Farbe bei 1 cm</translation>
    </message>
    <message>
        <source>Colour at 1 m</source>
        <translation>Farbe bei 1 m</translation>
    </message>
    <message>
        <source>Colour at 1 mm</source>
        <translation>Farbe bei 1 mm</translation>
    </message>
    <message>
        <source>Colour at 10 cm</source>
        <translation>Farbe bei 10 cm</translation>
    </message>
    <message>
        <source>Colour at 10 m</source>
        <translation>Farbe bei 10 m</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour, coverage and height over the domain.</source>
        <translation>Farbe, Deckung und Höhe über die Domain.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Column collapse</source>
        <translation>Säulenkollaps</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Kombinieren</translation>
    </message>
    <message>
        <source>Combines two values.</source>
        <translation>Kombiniert zwei Werte.</translation>
    </message>
    <message>
        <source>Composes the light, the shear and the curl into a flat picture with a height.</source>
        <translation>Setzt Licht, Scherung und Curl zu einem flachen Bild mit Höhe zusammen.</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Composite</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>Wirbelerhaltung</translation>
    </message>
    <message>
        <source>Confines the force to a shape. Unwired, it acts everywhere.</source>
        <translation>Begrenzt die Kraft auf eine Form. Ohne Verbindung wirkt sie überall.</translation>
    </message>
    <message>
        <source>Contact angle</source>
        <translation>Kontaktwinkel</translation>
    </message>
    <message>
        <source>Contact fade</source>
        <translation>Kontaktabklingen</translation>
    </message>
    <message>
        <source>Contact gain</source>
        <translation>Kontaktfaktor</translation>
    </message>
    <message>
        <source>Contact heat</source>
        <translation>Kontaktwärme</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Behälter</translation>
    </message>
    <message>
        <source>Contrast in the sky, which gives a glossy surface something to mirror.</source>
        <translation>Kontrast am Himmel, damit eine glänzende Oberfläche etwas zu spiegeln hat.</translation>
    </message>
    <message>
        <source>Cool zones</source>
        <translation>Kühle Zonen</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Sperrzeit</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Abkühlung</translation>
    </message>
    <message>
        <source>Core ramp</source>
        <translation>Kernverlauf</translation>
    </message>
    <message>
        <source>Core scale</source>
        <translation>Kernskala</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Crest length</source>
        <translation>Kammlänge</translation>
    </message>
    <message>
        <source>Crests</source>
        <translation>Kämme</translation>
    </message>
    <message>
        <source>Critical angle</source>
        <translation>Grenzwinkel</translation>
    </message>
    <message>
        <source>Crop, lower left</source>
        <translation>Ausschnitt u. links</translation>
    </message>
    <message>
        <source>Crop, upper right</source>
        <translation>Ausschnitt o. rechts</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Kreuzsee</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Cubic keeps filaments sharp as they travel. Bilinear is softer and cheaper.</source>
        <translation>Kubisch hält Fäden unterwegs scharf. Bilinear ist weicher und günstiger.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Curl noise</source>
        <translation>Curl-Rauschen</translation>
    </message>
    <message>
        <source>Curl ramp</source>
        <translation>Curl-Verlauf</translation>
    </message>
    <message>
        <source>Curl scale</source>
        <translation>Curl-Skala</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>Curl</translation>
    </message>
    <message>
        <source>Curtain colour</source>
        <translation>Vorhangfarbe</translation>
    </message>
    <message>
        <source>Curtain height</source>
        <translation>Vorhanghöhe</translation>
    </message>
    <message>
        <source>Curtains of aurora fold and drift over a mountain lake.</source>
        <translation>Vorhänge aus Polarlicht falten sich und treiben über einem Bergsee.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Cusp spacing</source>
        <translation>Hornabstand</translation>
    </message>
    <message>
        <source>Cusps</source>
        <translation>Strandhörner</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Cycles a second.</source>
        <translation>Zyklen pro Sekunde.</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Dammbruch</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Darkens the corners.</source>
        <translation>Dunkelt die Ecken ab.</translation>
    </message>
    <message>
        <source>Decay k, strong</source>
        <translation>Zerfall k, stark</translation>
    </message>
    <message>
        <source>Decay k, weak</source>
        <translation>Zerfall k, schwach</translation>
    </message>
    <message>
        <source>Deck colour</source>
        <translation>Beckenrandfarbe</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Density, viscosity, surface tension, elasticity, and index and absorption for each channel.</source>
        <translation>Dichte, Viskosität, Oberflächenspannung, Elastizität sowie Brechungsindex und Absorption für jeden Kanal.</translation>
    </message>
    <message>
        <source>Depth left</source>
        <translation>Tiefe links</translation>
    </message>
    <message>
        <source>Depth right</source>
        <translation>Tiefe rechts</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Discharge</source>
        <translation>Entladung</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Disturbance</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Disturbances</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domain</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Drag coupling</source>
        <translation>Mitnahme</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Abfluss</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>Abflüsse</translation>
    </message>
    <message>
        <source>Draught</source>
        <translation>Luftzug</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>Zeichnen als</translation>
    </message>
    <message>
        <source>Draws particles and meshes before an orbit camera, with shadows, glass, fog and a mirroring floor.</source>
        <translation>Zeichnet Partikel und Meshes vor einer Orbit-Kamera, mit Schatten, Glas, Nebel und spiegelndem Boden.</translation>
    </message>
    <message>
        <source>Draws the sky, or reads it from a file.</source>
        <translation>Zeichnet den Himmel oder liest ihn aus einer Datei.</translation>
    </message>
    <message>
        <source>Drip rate</source>
        <translation>Tropfrate</translation>
    </message>
    <message>
        <source>Drives ripples that are shorter than a few centimetres.</source>
        <translation>Treibt Kräuselwellen an, die kürzer als einige Zentimeter sind.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Drops at random places and times, which follow the Clock&apos;s seed. They add no liquid.</source>
        <translation>Tropfen an zufälligen Orten und zu zufälligen Zeiten, die dem Seed der Uhr folgen. Sie fügen keine Flüssigkeit hinzu.</translation>
    </message>
    <message>
        <source>Drops of living sea water fall into a bowl, and flash where the water shears.</source>
        <translation>Tropfen lebendigen Meerwassers fallen in eine Schale und blitzen auf, wo das Wasser geschert wird.</translation>
    </message>
    <message>
        <source>Drops of two inks sink through still water and unfurl.</source>
        <translation>Tropfen zweier Tinten sinken durch stilles Wasser und entfalten sich.</translation>
    </message>
    <message>
        <source>Drops on each square metre in a second.</source>
        <translation>Tropfen pro Quadratmeter und Sekunde.</translation>
    </message>
    <message>
        <source>Drops, rain, wave makers and breezes, added together.</source>
        <translation>Tropfen, Regen, Wellenerzeuger und Brisen, aufsummiert.</translation>
    </message>
    <message>
        <source>Drying</source>
        <translation>Trocknung</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Dye cells</source>
        <translation>Farbstoffzellen</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Farbstoff</translation>
    </message>
    <message>
        <source>Dynamic viscosity: 0.001 for water, 0.08 for olive oil, 10 for honey.</source>
        <translation>Dynamische Viskosität: 0.001 für Wasser, 0.08 für Olivenöl, 10 für Honig.</translation>
    </message>
    <message>
        <source>EXR</source>
        <translation>EXR</translation>
    </message>
    <message>
        <source>Each stop doubles the brightness.</source>
        <translation>Jede Blendenstufe verdoppelt die Helligkeit.</translation>
    </message>
    <message>
        <source>Edge fade</source>
        <translation>Randausblendung</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Embers are about 1000 K, a candle 1900 K and daylight 6500 K.</source>
        <translation>Glut hat etwa 1000 K, eine Kerze 1900 K und Tageslicht 6500 K.</translation>
    </message>
    <message>
        <source>Emissive strength</source>
        <translation>Leuchtstärke</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Emitters whose heat warms the liquid.</source>
        <translation>Emitter, deren Wärme die Flüssigkeit erwärmt.</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <translation>Ethanol</translation>
    </message>
    <message>
        <source>Ethylene glycol</source>
        <translation>Ethylenglykol</translation>
    </message>
    <message>
        <source>Ethylene-glycol</source>
        <translation>Ethylenglykol</translation>
    </message>
    <message>
        <source>Everything that touches the liquid.</source>
        <translation>Alles, was die Flüssigkeit berührt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>F0</source>
        <translation>F0</translation>
    </message>
    <message>
        <source>FLIP</source>
        <translation>FLIP</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>Faster objects push no harder than this, so a jump does not blast the liquid.</source>
        <translation>Schnellere Objekte schieben nicht stärker, damit ein Sprung die Flüssigkeit nicht sprengt.</translation>
    </message>
    <message>
        <source>Feeds the swirls that the grid would smooth away.</source>
        <translation>Speist die Wirbel, die das Gitter sonst wegglätten würde.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Field cells</source>
        <translation>Feldzellen</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Fields and ramps</source>
        <translation>Felder und Verläufe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Fills the picture beyond the domain.</source>
        <translation>Füllt das Bild außerhalb der Domain.</translation>
    </message>
    <message>
        <source>Fine takes four samples a pixel. Draft has coarse shadows, fog and mirror images, and no grain, clouds or depth of field. Auto is draft on a software renderer, and otherwise normal.</source>
        <translation>Fein nimmt vier Samples pro Pixel. Entwurf hat grobe Schatten, groben Nebel und grobe Spiegelbilder und weder Körnung noch Wolken noch Schärfentiefe. Auto ist auf einem Software-Renderer Entwurf, sonst Normal.</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fein</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>First ink</source>
        <translation>Erste Tinte</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Flat view</source>
        <translation>2D-Ansicht</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Flicker rate</source>
        <translation>Flackerrate</translation>
    </message>
    <message>
        <source>Flicker size</source>
        <translation>Flackergröße</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Flackern</translation>
    </message>
    <message>
        <source>Flipbook</source>
        <translation>Flipbook</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Bodenfarbe</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Floor radius</source>
        <translation>Bodenradius</translation>
    </message>
    <message>
        <source>Floor reflection</source>
        <translation>Bodenspiegelung</translation>
    </message>
    <message>
        <source>Floor roughness</source>
        <translation>Bodenrauheit</translation>
    </message>
    <message>
        <source>Floor tiles</source>
        <translation>Bodenfliesen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Flow cells</source>
        <translation>Strömungszellen</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>Flow-Map</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Foam life</source>
        <translation>Schaumdauer</translation>
    </message>
    <message>
        <source>Foam size</source>
        <translation>Schaumgröße</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>Fog height</source>
        <translation>Nebelhöhe</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Faltenwurf</translation>
    </message>
    <message>
        <source>Follows a value with a lag, rising and falling at separate speeds.</source>
        <translation>Folgt einem Wert verzögert und steigt und fällt dabei unterschiedlich schnell.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Foot length</source>
        <translation>Fußlänge</translation>
    </message>
    <message>
        <source>For a liquid with a free surface: its caustics, its normal and its height in each frame.</source>
        <translation>Für eine Flüssigkeit mit freier Oberfläche: ihre Kaustiken, ihre Normale und ihre Höhe in jedem Frame.</translation>
    </message>
    <message>
        <source>For a solver&apos;s drains.</source>
        <translation>Für die Abflüsse eines Solvers.</translation>
    </message>
    <message>
        <source>For a solver&apos;s emitters.</source>
        <translation>Für die Emitter eines Solvers.</translation>
    </message>
    <message>
        <source>For how long it drains. At 0 it never stops.</source>
        <translation>Wie lange es abfließt. Bei 0 hört es nie auf.</translation>
    </message>
    <message>
        <source>For how long it pours. At 0 it never stops.</source>
        <translation>Wie lange gegossen wird. Bei 0 hört es nie auf.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Forces that act for one second at a reset, to set the liquid moving.</source>
        <translation>Kräfte, die beim Zurücksetzen eine Sekunde lang wirken, um die Flüssigkeit in Bewegung zu setzen.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Four vortices in a wrapping box, whose energy decays as exp(-4 viscosity t).</source>
        <translation>Vier Wirbel in einer umlaufenden Box, deren Energie mit exp(-4 Viskosität t) abklingt.</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Frame-Größe</translation>
    </message>
    <message>
        <source>Frames in each row of the atlas. At 0 the grid is as square as it can be.</source>
        <translation>Frames in jeder Zeile des Atlas. Bei 0 ist das Raster so quadratisch wie möglich.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>From 0 to 1 at each place.</source>
        <translation>Von 0 bis 1 an jedem Ort.</translation>
    </message>
    <message>
        <source>From a clear sky to a covered one. They never hide the sun.</source>
        <translation>Von klarem bis bedecktem Himmel. Die Sonne verdecken sie nie.</translation>
    </message>
    <message>
        <source>From a mirror to a matt surface.</source>
        <translation>Vom Spiegel bis zur matten Oberfläche.</translation>
    </message>
    <message>
        <source>From a tight halo to a wide haze.</source>
        <translation>Vom engen Lichthof bis zum weiten Schleier.</translation>
    </message>
    <message>
        <source>From chalk to pearls.</source>
        <translation>Von Kreide bis Perlmutt.</translation>
    </message>
    <message>
        <source>From crest to crest, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>Von Kamm zu Kamm, als Anteil der Strecke von der Teichmitte zum Ufer.</translation>
    </message>
    <message>
        <source>From heel to toe. At 0 a leg is round.</source>
        <translation>Von der Ferse bis zu den Zehen. Bei 0 ist ein Bein rund.</translation>
    </message>
    <message>
        <source>From high</source>
        <translation>Eingang hoch</translation>
    </message>
    <message>
        <source>From low</source>
        <translation>Eingang niedrig</translation>
    </message>
    <message>
        <source>From one zone to the next, as a share of the pond&apos;s reach. In a Look it is in metres.</source>
        <translation>Von einer Zone zur nächsten, als Anteil der Strecke von der Teichmitte zum Ufer. In einem Look gilt der Wert in Metern.</translation>
    </message>
    <message>
        <source>From polished at 0 to dull at 1.</source>
        <translation>Von poliert bei 0 bis stumpf bei 1.</translation>
    </message>
    <message>
        <source>From smooth jets to torn ones.</source>
        <translation>Von glatten bis zu zerrissenen Strahlen.</translation>
    </message>
    <message>
        <source>From the camera to its target.</source>
        <translation>Von der Kamera bis zu ihrem Ziel.</translation>
    </message>
    <message>
        <source>From the colour of the settled wake, at low shear, to that of the leading edge.</source>
        <translation>Von der Farbe des beruhigten Kielwassers bei geringer Scherung bis zu der der Vorderkante.</translation>
    </message>
    <message>
        <source>From the liquid at rest up to the deck.</source>
        <translation>Von der ruhenden Flüssigkeit bis hinauf zum Beckenrand.</translation>
    </message>
    <message>
        <source>From the rest level to the floor. Long waves run faster over a deeper one.</source>
        <translation>Vom Ruhepegel bis zum Boden. Über einem tieferen laufen lange Wellen schneller.</translation>
    </message>
    <message>
        <source>From violet to red.</source>
        <translation>Von Violett bis Rot.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Brennstoff</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>Volle Tiefe</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>Klangfülle</translation>
    </message>
    <message>
        <source>GLSL colour</source>
        <translation>GLSL-Farbe</translation>
    </message>
    <message>
        <source>GLSL emitter</source>
        <translation>GLSL-Emitter</translation>
    </message>
    <message>
        <source>GLSL force 3D</source>
        <translation>GLSL-Kraft 3D</translation>
    </message>
    <message>
        <source>GLSL force</source>
        <translation>GLSL-Kraft</translation>
    </message>
    <message>
        <source>GLSL mask</source>
        <translation>GLSL-Maske</translation>
    </message>
    <message>
        <source>GLSL that defines evaluate().</source>
        <translation>GLSL, das evaluate() definiert.</translation>
    </message>
    <message>
        <source>GLSL value</source>
        <translation>GLSL-Wert</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Gives the density, viscosity, surface tension and elasticity. Unwired, it is water.</source>
        <translation>Liefert Dichte, Viskosität, Oberflächenspannung und Elastizität. Ohne Verbindung ist es Wasser.</translation>
    </message>
    <message>
        <source>Gives the viscosity and the surface tension. Unwired, it is water.</source>
        <translation>Liefert Viskosität und Oberflächenspannung. Ohne Verbindung ist es Wasser.</translation>
    </message>
    <message>
        <source>Glass of water</source>
        <translation>Glas Wasser</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>Glitzer</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Glowing splash</source>
        <translation>Leuchtende Spritzer</translation>
    </message>
    <message>
        <source>Glycerol</source>
        <translation>Glycerin</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Ground colour</source>
        <translation>Bodenfarbe</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Groups the waves into sets of about six, and makes their crests uneven.</source>
        <translation>Fasst die Wellen zu Gruppen von etwa sechs zusammen und macht ihre Kämme ungleichmäßig.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ausweiten</translation>
    </message>
    <message>
        <source>Gust size</source>
        <translation>Böengröße</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Böen</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>Randabstand</translation>
    </message>
    <message>
        <source>Hangs a ladder on the far wall. It is scenery, and stirs no waves.</source>
        <translation>Hängt eine Leiter an die hintere Wand. Sie ist Kulisse und erzeugt keine Wellen.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Laufrichtung</translation>
    </message>
    <message>
        <source>Heat in K, speed in m/s, light (known only to what colours a Look), or the position in metres.</source>
        <translation>Wärme in K, Tempo in m/s, Licht (nur für das verfügbar, was einen Look färbt) oder die Position in Metern.</translation>
    </message>
    <message>
        <source>Heat response</source>
        <translation>Wärmereaktion</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Heaters</source>
        <translation>Wärmequellen</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Heightmap</translation>
    </message>
    <message>
        <source>Height mode</source>
        <translation>Höhenmodus</translation>
    </message>
    <message>
        <source>Height scale</source>
        <translation>Höhenskala</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Heightmap</translation>
    </message>
    <message>
        <source>Heights from a picture, at its full precision. Beyond the picture its edge goes on.</source>
        <translation>Höhen aus einem Bild, in dessen voller Genauigkeit. Außerhalb des Bilds setzt sich sein Rand fort.</translation>
    </message>
    <message>
        <source>Heights of the bed in metres, added together. Unwired, the bed is level at zero.</source>
        <translation>Höhen des Grunds in Metern, aufsummiert. Ohne Verbindung liegt der Grund eben auf null.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Hiss, drips and cymbals.</source>
        <translation>Zischen, Tropfen und Becken.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Honey pour</source>
        <translation>Fließender Honig</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Horizon colour</source>
        <translation>Horizontfarbe</translation>
    </message>
    <message>
        <source>How B acts on A.</source>
        <translation>Wie B auf A wirkt.</translation>
    </message>
    <message>
        <source>How a Scene view draws it. A hidden mesh still holds liquid.</source>
        <translation>Wie eine Szenenansicht es zeichnet. Auch ein verborgenes Mesh hält Flüssigkeit.</translation>
    </message>
    <message>
        <source>How dark the centre of a contact stays.</source>
        <translation>Wie dunkel die Mitte eines Kontakts bleibt.</translation>
    </message>
    <message>
        <source>How deep the heaviest drop strikes.</source>
        <translation>Wie tief der schwerste Tropfen einschlägt.</translation>
    </message>
    <message>
        <source>How deep the hollow is. Below zero it is a mound.</source>
        <translation>Wie tief die Mulde ist. Unter null ist sie eine Erhebung.</translation>
    </message>
    <message>
        <source>How deeply the noise cuts into the dye.</source>
        <translation>Wie tief das Rauschen in den Farbstoff schneidet.</translation>
    </message>
    <message>
        <source>How far a contact presses the surface down, as a share of its own depth.</source>
        <translation>Wie weit ein Kontakt die Oberfläche hinabdrückt, als Anteil seiner eigenen Tiefe.</translation>
    </message>
    <message>
        <source>How far a particle at the top speed may move in one substep. Less takes more substeps. Deep liquid and fine cells may take more still.</source>
        <translation>Wie weit sich ein Partikel bei Höchsttempo in einem Teilschritt bewegen darf. Weniger braucht mehr Teilschritte. Tiefe Flüssigkeit und feine Zellen können noch mehr brauchen.</translation>
    </message>
    <message>
        <source>How far a particle at the top speed may move in one substep. Less takes more substeps.</source>
        <translation>Wie weit sich ein Partikel bei Höchsttempo in einem Teilschritt bewegen darf. Weniger braucht mehr Teilschritte.</translation>
    </message>
    <message>
        <source>How far a saturated flash moves to the peak&apos;s colour.</source>
        <translation>Wie weit sich ein gesättigter Blitz zur Peak-Farbe verschiebt.</translation>
    </message>
    <message>
        <source>How far along a crest irregular waves stay alike.</source>
        <translation>Wie weit unregelmäßige Wellen entlang eines Kamms gleich bleiben.</translation>
    </message>
    <message>
        <source>How far below the waterline the floor levels out.</source>
        <translation>Wie tief unter der Wasserlinie der Boden eben wird.</translation>
    </message>
    <message>
        <source>How far from the camera&apos;s target it fades into the horizon&apos;s colour, like a studio&apos;s backdrop. At 0 it never does.</source>
        <translation>In welchem Abstand vom Kameraziel er in die Horizontfarbe übergeht, wie ein Studiohintergrund. Bei 0 geschieht das nie.</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>An welcher Stelle seines Zyklus er beginnt.</translation>
    </message>
    <message>
        <source>How far it reaches from there.</source>
        <translation>Wie weit er von dort reicht.</translation>
    </message>
    <message>
        <source>How far it reaches into the liquid. Shallower than Tracking&apos;s full depth, it disturbs less.</source>
        <translation>Wie weit es in die Flüssigkeit reicht. Ist es flacher als die volle Tiefe im Tracking, stört es weniger.</translation>
    </message>
    <message>
        <source>How far it rises. Below zero it sinks.</source>
        <translation>Wie weit sie aufragt. Unter null senkt sie sich ab.</translation>
    </message>
    <message>
        <source>How far it strays from a straight line.</source>
        <translation>Wie weit es von einer Geraden abweicht.</translation>
    </message>
    <message>
        <source>How far light travels to take that colour.</source>
        <translation>Wie weit Licht läuft, bis es diese Farbe annimmt.</translation>
    </message>
    <message>
        <source>How far objects stray to either side of the path.</source>
        <translation>Wie weit Objekte zu beiden Seiten vom Pfad abweichen.</translation>
    </message>
    <message>
        <source>How far obstacles stand out of the surface.</source>
        <translation>Wie weit Hindernisse aus der Oberfläche ragen.</translation>
    </message>
    <message>
        <source>How far out it lies.</source>
        <translation>Wie weit draußen sie liegt.</translation>
    </message>
    <message>
        <source>How far the solver&apos;s obstacles stand out of the liquid.</source>
        <translation>Wie weit die Hindernisse des Solvers aus der Flüssigkeit ragen.</translation>
    </message>
    <message>
        <source>How far the very brightest light pales. At 0 it keeps its full saturation.</source>
        <translation>Wie stark das allerhellste Licht verblasst. Bei 0 behält es seine volle Sättigung.</translation>
    </message>
    <message>
        <source>How far the waterline swings between horns and bays.</source>
        <translation>Wie weit die Wasserlinie zwischen Hörnern und Buchten schwingt.</translation>
    </message>
    <message>
        <source>How fast contacts warm the liquid.</source>
        <translation>Wie schnell Kontakte die Flüssigkeit erwärmen.</translation>
    </message>
    <message>
        <source>How fast crowded or thinned particles return to their spacing. At 0, stirred liquid slowly changes its volume.</source>
        <translation>Wie schnell gedrängte oder ausgedünnte Partikel zu ihrem Abstand zurückkehren. Bei 0 ändert aufgerührte Flüssigkeit langsam ihr Volumen.</translation>
    </message>
    <message>
        <source>How fast every wave fades, on top of viscosity. It stands for the film and the walls that calm a real pool.</source>
        <translation>Wie schnell jede Welle abklingt, zusätzlich zur Viskosität. Das steht für den Film und die Wände, die einen echten Pool beruhigen.</translation>
    </message>
    <message>
        <source>How fast fully stimulated cells spend their charge.</source>
        <translation>Wie schnell voll gereizte Zellen ihre Ladung verbrauchen.</translation>
    </message>
    <message>
        <source>How fast heat fades.</source>
        <translation>Wie schnell Wärme abklingt.</translation>
    </message>
    <message>
        <source>How fast imprints level out.</source>
        <translation>Wie schnell sich Abdrücke einebnen.</translation>
    </message>
    <message>
        <source>How fast it changes.</source>
        <translation>Wie schnell es sich ändert.</translation>
    </message>
    <message>
        <source>How fast it lifts the surface at most. A narrow strip&apos;s waves rise by this times its width, over twice their speed.</source>
        <translation>Wie schnell er die Oberfläche höchstens hebt. Die Wellen eines schmalen Streifens steigen um diesen Wert mal seine Breite, geteilt durch ihr doppeltes Tempo.</translation>
    </message>
    <message>
        <source>How fast it lowers the surface at each place.</source>
        <translation>Wie schnell er die Oberfläche an jedem Ort senkt.</translation>
    </message>
    <message>
        <source>How fast it raises the surface at each place.</source>
        <translation>Wie schnell er die Oberfläche an jedem Ort hebt.</translation>
    </message>
    <message>
        <source>How fast it warms the liquid.</source>
        <translation>Wie schnell er die Flüssigkeit erwärmt.</translation>
    </message>
    <message>
        <source>How fast liquid sinks into ground that lies above the fill level. About 0.002 lets a beach shed the film that each wave leaves.</source>
        <translation>Wie schnell Flüssigkeit in Boden versickert, der über dem Füllpegel liegt. Mit etwa 0.002 wird ein Strand den Film los, den jede Welle hinterlässt.</translation>
    </message>
    <message>
        <source>How fast speed decays.</source>
        <translation>Wie schnell das Tempo abnimmt.</translation>
    </message>
    <message>
        <source>How fast that stress fades.</source>
        <translation>Wie schnell diese Spannung abklingt.</translation>
    </message>
    <message>
        <source>How fast the bends change.</source>
        <translation>Wie schnell sich die Biegungen ändern.</translation>
    </message>
    <message>
        <source>How fast the charge returns.</source>
        <translation>Wie schnell die Ladung zurückkehrt.</translation>
    </message>
    <message>
        <source>How fast the eddies change. The level adds to it.</source>
        <translation>Wie schnell sich die Wirbel ändern. Der Pegel kommt hinzu.</translation>
    </message>
    <message>
        <source>How fast the eddies change.</source>
        <translation>Wie schnell sich die Wirbel ändern.</translation>
    </message>
    <message>
        <source>How fast the surface is raised at each place.</source>
        <translation>Wie schnell die Oberfläche an jedem Ort gehoben wird.</translation>
    </message>
    <message>
        <source>How fast they change. At 0 they are solid.</source>
        <translation>Wie schnell sie sich ändern. Bei 0 sind sie starr.</translation>
    </message>
    <message>
        <source>How fast they change.</source>
        <translation>Wie schnell sie sich ändern.</translation>
    </message>
    <message>
        <source>How finely the mesh is sampled along the domain&apos;s longer side.</source>
        <translation>Wie fein das Mesh entlang der längeren Seite der Domain abgetastet wird.</translation>
    </message>
    <message>
        <source>How firmly contacts drag the liquid along. At 1 they replace half its momentum each 1/60 s.</source>
        <translation>Wie fest Kontakte die Flüssigkeit mitziehen. Bei 1 ersetzen sie je 1/60 s die Hälfte ihres Impulses.</translation>
    </message>
    <message>
        <source>How firmly contacts grip the liquid. At 1 they replace half its momentum each 1/60 s.</source>
        <translation>Wie fest Kontakte die Flüssigkeit greifen. Bei 1 ersetzen sie je 1/60 s die Hälfte ihres Impulses.</translation>
    </message>
    <message>
        <source>How hard contacts press. At 1 the hollow is as deep as the contact, times its force.</source>
        <translation>Wie stark Kontakte drücken. Bei 1 ist die Mulde so tief wie der Kontakt, mal seine Kraft.</translation>
    </message>
    <message>
        <source>How hard it disturbs the liquid. At 1 the liquid tends to the object&apos;s own speed.</source>
        <translation>Wie stark es die Flüssigkeit stört. Bei 1 nähert sich die Flüssigkeit dem Tempo des Objekts.</translation>
    </message>
    <message>
        <source>How long a pulse lasts, and at least one step.</source>
        <translation>Wie lange ein Impuls dauert, mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>How long a speck lasts on the surface, on average.</source>
        <translation>Wie lange ein Teilchen an der Oberfläche im Mittel bestehen bleibt.</translation>
    </message>
    <message>
        <source>How long after the start of a pulse it ignores the input.</source>
        <translation>Wie lange der Eingang nach Beginn eines Impulses ignoriert wird.</translation>
    </message>
    <message>
        <source>How long an elastic liquid remembers its shape. It bounces when pulled faster than this, and flows when pulled slower.</source>
        <translation>Wie lange sich eine elastische Flüssigkeit ihre Form merkt. Bei schnellerem Zug federt sie, bei langsamerem fließt sie.</translation>
    </message>
    <message>
        <source>How long it lasts under the surface or in flight, on average.</source>
        <translation>Wie lange es unter der Oberfläche oder im Flug im Mittel bestehen bleibt.</translation>
    </message>
    <message>
        <source>How long it lasts, and at least one step. At 0 it never stops.</source>
        <translation>Wie lange es dauert, mindestens einen Schritt. Bei 0 hört es nie auf.</translation>
    </message>
    <message>
        <source>How long the effect runs before the first frame.</source>
        <translation>Wie lange der Effekt vor dem ersten Frame läuft.</translation>
    </message>
    <message>
        <source>How long the flow drags the noise along before it fades to a fresh copy.</source>
        <translation>Wie lange die Strömung das Rauschen mitzieht, bevor es in eine frische Kopie überblendet.</translation>
    </message>
    <message>
        <source>How loud a recording is, as a whole and in three bands. Each runs from 0 to 1, scaled to the recording&apos;s own loud moments.</source>
        <translation>Wie laut eine Aufnahme ist, insgesamt und in drei Bändern. Jeder Wert reicht von 0 bis 1, bezogen auf die lauten Stellen der Aufnahme.</translation>
    </message>
    <message>
        <source>How many centres there are.</source>
        <translation>Wie viele Zentren es gibt.</translation>
    </message>
    <message>
        <source>How many figures to show, with leading zeros.</source>
        <translation>Wie viele Ziffern gezeigt werden, mit führenden Nullen.</translation>
    </message>
    <message>
        <source>How many form where a crest or a splash tears. Most fly off as spray.</source>
        <translation>Wie viele entstehen, wo ein Kamm oder ein Spritzer zerreißt. Die meisten fliegen als Gischt davon.</translation>
    </message>
    <message>
        <source>How many frames to bake.</source>
        <translation>Wie viele Frames gebakt werden.</translation>
    </message>
    <message>
        <source>How many jets it makes. With none, pressure cancels it wherever it is even all round.</source>
        <translation>Wie viele Strahlen entstehen. Ohne Strahlen hebt der Druck die Kraft überall auf, wo sie rundum gleich ist.</translation>
    </message>
    <message>
        <source>How many jets the crown has.</source>
        <translation>Wie viele Strahlen die Krone hat.</translation>
    </message>
    <message>
        <source>How many objects share the path, evenly spaced.</source>
        <translation>Wie viele Objekte sich den Pfad in gleichen Abständen teilen.</translation>
    </message>
    <message>
        <source>How many of its wavelengths span the domain&apos;s width and height. A half is a slosh from side to side.</source>
        <translation>Wie viele ihrer Wellenlängen die Breite und Höhe der Domain überspannen. Eine halbe ist ein Schwappen von Seite zu Seite.</translation>
    </message>
    <message>
        <source>How many of the engine&apos;s objects can touch the liquid at once.</source>
        <translation>Wie viele Objekte der Engine die Flüssigkeit zugleich berühren können.</translation>
    </message>
    <message>
        <source>How many origins there are at any moment.</source>
        <translation>Wie viele Ursprünge es zu jedem Zeitpunkt gibt.</translation>
    </message>
    <message>
        <source>How many particles the surface is smoothed over. More hides them better, and blunts fine folds.</source>
        <translation>Über wie viele Partikel die Oberfläche geglättet wird. Mehr verbirgt sie besser und verwischt feine Falten.</translation>
    </message>
    <message>
        <source>How many specks form where liquid plunges into liquid. Most become bubbles, and then foam.</source>
        <translation>Wie viele Teilchen entstehen, wo Flüssigkeit in Flüssigkeit stürzt. Die meisten werden zu Blasen und dann zu Schaum.</translation>
    </message>
    <message>
        <source>How many zones drift past in a second.</source>
        <translation>Wie viele Zonen pro Sekunde vorbeitreiben.</translation>
    </message>
    <message>
        <source>How much B acts.</source>
        <translation>Wie stark B wirkt.</translation>
    </message>
    <message>
        <source>How much foam breaking waves and a running front make.</source>
        <translation>Wie viel Schaum brechende Wellen und eine laufende Front erzeugen.</translation>
    </message>
    <message>
        <source>How much it pours.</source>
        <translation>Wie viel zufließt.</translation>
    </message>
    <message>
        <source>How much it takes, as long as enough reaches it.</source>
        <translation>Wie viel abfließt, solange genug ankommt.</translation>
    </message>
    <message>
        <source>How much lighter the lightest drop is.</source>
        <translation>Um wie viel leichter der leichteste Tropfen ist.</translation>
    </message>
    <message>
        <source>How much liquid wells up and sinks, against how much swirls.</source>
        <translation>Wie viel Flüssigkeit aufquillt und absinkt, im Verhältnis zu der, die wirbelt.</translation>
    </message>
    <message>
        <source>How much longer and shorter the other ripples are.</source>
        <translation>Um wie viel länger und kürzer die anderen Kräuselwellen sind.</translation>
    </message>
    <message>
        <source>How much noise breaks it up.</source>
        <translation>Wie stark Rauschen es aufbricht.</translation>
    </message>
    <message>
        <source>How much of the deck is wet.</source>
        <translation>Wie viel vom Beckenrand nass ist.</translation>
    </message>
    <message>
        <source>How much of the last step&apos;s pressure is the first guess at this one&apos;s.</source>
        <translation>Wie viel vom Druck des letzten Schritts als erste Schätzung für diesen dient.</translation>
    </message>
    <message>
        <source>How much the push varies from place to place and moment to moment.</source>
        <translation>Wie stark der Schub von Ort zu Ort und von Moment zu Moment schwankt.</translation>
    </message>
    <message>
        <source>How much their own light gathers on crests and leaves the troughs, which shows the waves.</source>
        <translation>Wie stark sich ihr eigenes Licht auf den Kämmen sammelt und die Täler verlässt, was die Wellen sichtbar macht.</translation>
    </message>
    <message>
        <source>How much they differ in size and brightness.</source>
        <translation>Wie stark sie sich in Größe und Helligkeit unterscheiden.</translation>
    </message>
    <message>
        <source>How often each centre breathes. At full level it is half a breath a second more.</source>
        <translation>Wie oft jedes Zentrum atmet. Bei vollem Pegel ist es ein halber Atemzug pro Sekunde mehr.</translation>
    </message>
    <message>
        <source>How often each origin moves.</source>
        <translation>Wie oft jeder Ursprung den Ort wechselt.</translation>
    </message>
    <message>
        <source>How often the sparkles move.</source>
        <translation>Wie oft die Funkelpunkte den Ort wechseln.</translation>
    </message>
    <message>
        <source>How particles take their velocity from the grid. PIC/FLIP is lively and grainy. APIC is smooth and keeps its swirl, for 48 more bytes a particle. A liquid as thick as honey moves alike with both.</source>
        <translation>Wie Partikel ihre Geschwindigkeit vom Gitter übernehmen. PIC/FLIP ist lebhaft und körnig. APIC ist glatt und behält seine Wirbel, für 48 Byte mehr pro Partikel. Eine Flüssigkeit, die so zäh ist wie Honig, bewegt sich mit beiden gleich.</translation>
    </message>
    <message>
        <source>How quickly curl crosses its ramp.</source>
        <translation>Wie schnell Curl seinen Verlauf durchläuft.</translation>
    </message>
    <message>
        <source>How quickly dye covers the ambient colour and takes on the ramps.</source>
        <translation>Wie schnell Farbstoff die Umgebungsfarbe verdeckt und die Verläufe annimmt.</translation>
    </message>
    <message>
        <source>How quickly dye crosses its ramp.</source>
        <translation>Wie schnell Farbstoff seinen Verlauf durchläuft.</translation>
    </message>
    <message>
        <source>How quickly shear crosses its ramp: 0.1 reaches the end at 10 /s.</source>
        <translation>Wie schnell Scherung ihren Verlauf durchläuft: 0.1 erreicht das Ende bei 10 /s.</translation>
    </message>
    <message>
        <source>How ragged their coasts are.</source>
        <translation>Wie zerfranst ihre Küsten sind.</translation>
    </message>
    <message>
        <source>How rugged they are.</source>
        <translation>Wie zerklüftet sie sind.</translation>
    </message>
    <message>
        <source>How steep each finer layer of bumps is, beside the one before it.</source>
        <translation>Wie steil jede feinere Bump-Schicht im Vergleich zur vorigen ist.</translation>
    </message>
    <message>
        <source>How steeply a puddle meets the bed, which with surface tension sets the thickness at which it stops spreading: about 30 on glass, 70 on varnish and 110 on wax. At 0, as on sand, it never stops.</source>
        <translation>Wie steil eine Pfütze auf den Grund trifft. Mit der Oberflächenspannung bestimmt das die Dicke, bei der sie sich nicht weiter ausbreitet: etwa 30 auf Glas, 70 auf Lack und 110 auf Wachs. Bei 0, wie auf Sand, hört sie nie auf.</translation>
    </message>
    <message>
        <source>How the curve runs from key to key. Smooth never overshoots.</source>
        <translation>Wie die Kurve von Key zu Key verläuft. Weich schwingt nie über.</translation>
    </message>
    <message>
        <source>How unevenly the cells are shared among the particles. The richest show as sparks.</source>
        <translation>Wie ungleich die Zellen auf die Partikel verteilt sind. Die reichsten erscheinen als Funken.</translation>
    </message>
    <message>
        <source>How unevenly the cells are spread. The flow draws patches out into filaments.</source>
        <translation>Wie ungleich die Zellen verteilt sind. Die Strömung zieht Flecken zu Fäden aus.</translation>
    </message>
    <message>
        <source>How wide the line is.</source>
        <translation>Wie breit die Linie ist.</translation>
    </message>
    <message>
        <source>Image emitter</source>
        <translation>Bild-Emitter</translation>
    </message>
    <message>
        <source>Image mask</source>
        <translation>Bildmaske</translation>
    </message>
    <message>
        <source>Imprint heap</source>
        <translation>Abdruckwall</translation>
    </message>
    <message>
        <source>Imprint refill</source>
        <translation>Abdruckauffüllung</translation>
    </message>
    <message>
        <source>Imprint softness</source>
        <translation>Abdruckweichheit</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>Abdruck</translation>
    </message>
    <message>
        <source>In liquid deeper than this, waves run no faster. More takes more substeps.</source>
        <translation>In tieferer Flüssigkeit laufen Wellen nicht schneller. Mehr braucht mehr Teilschritte.</translation>
    </message>
    <message>
        <source>In the sky: how far the curtains reach up.</source>
        <translation>Am Himmel: wie weit die Vorhänge hinaufreichen.</translation>
    </message>
    <message>
        <source>In the sky: the colour to which the curtains fade at the top.</source>
        <translation>Am Himmel: die Farbe, in die die Vorhänge oben übergehen.</translation>
    </message>
    <message>
        <source>In the sky: the height of the curtains&apos; lower edge.</source>
        <translation>Am Himmel: die Höhe der Unterkante der Vorhänge.</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Incompressible 2D liquid on a staggered grid, stirred by contacts and forces.</source>
        <translation>Inkompressible 2D-Flüssigkeit auf einem versetzten Gitter, aufgerührt von Kontakten und Kräften.</translation>
    </message>
    <message>
        <source>Index page</source>
        <translation>Indexseite</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>Ink in water</source>
        <translation>Tinte in Wasser</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>Unregelmäßigkeit</translation>
    </message>
    <message>
        <source>Iterations of Jacobi, red-black or Chebyshev in each step.</source>
        <translation>Iterationen von Jacobi, Rot-Schwarz oder Tschebyschow in jedem Schritt.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Its brightest channel is the strength.</source>
        <translation>Ihr hellster Kanal entspricht der Stärke.</translation>
    </message>
    <message>
        <source>Its colour under white light.</source>
        <translation>Seine Farbe unter weißem Licht.</translation>
    </message>
    <message>
        <source>Its density, viscosity, elasticity and surface tension. Unwired, it is water.</source>
        <translation>Ihre Dichte, Viskosität, Elastizität und Oberflächenspannung. Ohne Verbindung ist es Wasser.</translation>
    </message>
    <message>
        <source>Its direction. At 0 it is straight ahead of a camera with no yaw.</source>
        <translation>Ihre Richtung. Bei 0 steht sie genau vor einer Kamera ohne Schwenk.</translation>
    </message>
    <message>
        <source>Its height above the horizon.</source>
        <translation>Ihre Höhe über dem Horizont.</translation>
    </message>
    <message>
        <source>Its middle.</source>
        <translation>Der Mittelpunkt.</translation>
    </message>
    <message>
        <source>Its outline, half-way up the bank.</source>
        <translation>Ihr Umriss, auf halber Höhe der Böschung.</translation>
    </message>
    <message>
        <source>Its triangles, its place and its finish.</source>
        <translation>Seine Dreiecke, seine Lage und sein Material.</translation>
    </message>
    <message>
        <source>Its viscosity, density and surface tension. Unwired, it is water.</source>
        <translation>Ihre Viskosität, Dichte und Oberflächenspannung. Ohne Verbindung ist es Wasser.</translation>
    </message>
    <message>
        <source>Its width and height.</source>
        <translation>Breite und Höhe.</translation>
    </message>
    <message>
        <source>Jacobi</source>
        <translation>Jacobi</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Joins three values into a position, a rotation or a direction in the world.</source>
        <translation>Fügt drei Werte zu einer Position, Rotation oder Richtung in der Welt zusammen.</translation>
    </message>
    <message>
        <source>Joins two shapes, cuts one from the other, or keeps their overlap.</source>
        <translation>Vereint zwei Formen, schneidet eine aus der anderen aus oder behält ihre Überlappung.</translation>
    </message>
    <message>
        <source>Joins two values into a position, a size or a direction.</source>
        <translation>Fügt zwei Werte zu einer Position, Größe oder Richtung zusammen.</translation>
    </message>
    <message>
        <source>K strong</source>
        <translation>K stark</translation>
    </message>
    <message>
        <source>K weak</source>
        <translation>K schwach</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keeps a surface alive with ripples from every direction. They grow until the solver&apos;s damping takes as much as the breeze gives.</source>
        <translation>Belebt eine Oberfläche mit Kräuselwellen aus allen Richtungen. Sie wachsen, bis die Dämpfung des Solvers so viel nimmt, wie die Brise gibt.</translation>
    </message>
    <message>
        <source>Keeps the export settings with the preset. It needs no wires, and without it the defaults hold.</source>
        <translation>Bewahrt die Exporteinstellungen im Preset auf. Braucht keine Verbindungen; ohne diesen Node gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Kinematic viscosity: 0.000001 for water, 0.001 for glycerol, 0.1 and up for thick mud.</source>
        <translation>Kinematische Viskosität: 0.000001 für Wasser, 0.001 für Glycerin, 0.1 und mehr für zähen Schlamm.</translation>
    </message>
    <message>
        <source>Knee speed</source>
        <translation>Knicktempo</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>Laps a second that the lit stretch makes.</source>
        <translation>Runden, die der leuchtende Abschnitt pro Sekunde dreht.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Lays the effect on the ground, stands it upright, or hangs it in the sky as curtains.</source>
        <translation>Legt den Effekt auf den Boden, stellt ihn aufrecht oder hängt ihn als Vorhänge in den Himmel.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lets a moving mesh stir the liquid, with a contact as long, as wide and as deep as its waterline.</source>
        <translation>Lässt ein bewegtes Mesh die Flüssigkeit aufrühren, mit einem Kontakt, der so lang, breit und tief ist wie seine Wasserlinie.</translation>
    </message>
    <message>
        <source>Lets a player glide from frame to frame. The camera&apos;s view has none.</source>
        <translation>Lässt einen Player von Frame zu Frame gleiten. Die Kamerasicht hat keine.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Lid speed</source>
        <translation>Deckeltempo</translation>
    </message>
    <message>
        <source>Lid-driven cavity</source>
        <translation>Deckelgetriebene Kavität</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Lifts warm liquid and sinks cold.</source>
        <translation>Lässt warme Flüssigkeit steigen und kalte sinken.</translation>
    </message>
    <message>
        <source>Light that the particles give off. It may vary from place to place.</source>
        <translation>Licht, das die Partikel abgeben. Es darf von Ort zu Ort variieren.</translation>
    </message>
    <message>
        <source>Light to add at each place.</source>
        <translation>Licht, das an jedem Ort addiert wird.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Lights a liquid by its own constants, with caustics, and sets it in a basin or on open ground before an orbit camera.</source>
        <translation>Beleuchtet eine Flüssigkeit nach ihren eigenen Konstanten, mit Kaustiken, und setzt sie vor einer Orbit-Kamera in ein Becken oder auf offenes Gelände.</translation>
    </message>
    <message>
        <source>Lights and warms the liquid along a closed path, all of it or a stretch that travels round.</source>
        <translation>Erhellt und erwärmt die Flüssigkeit entlang eines geschlossenen Pfads, ganz oder auf einem umlaufenden Abschnitt.</translation>
    </message>
    <message>
        <source>Lights and warms the liquid in the colours of a picture.</source>
        <translation>Erhellt und erwärmt die Flüssigkeit in den Farben eines Bilds.</translation>
    </message>
    <message>
        <source>Lights and warms the liquid inside a shape. Wire it to Glow for its light and to Flow for its heat.</source>
        <translation>Erhellt und erwärmt die Flüssigkeit innerhalb einer Form. Verbinden Sie ihn für sein Licht mit „Leuchten“ und für seine Wärme mit „Strömung“.</translation>
    </message>
    <message>
        <source>Lights and warms the liquid wherever you paint in the viewport.</source>
        <translation>Erhellt und erwärmt die Flüssigkeit überall, wo Sie im Viewport malen.</translation>
    </message>
    <message>
        <source>Linear light, as the camera sees it.</source>
        <translation>Lineares Licht, wie die Kamera es sieht.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Liquid in three dimensions, as particles on a grid: it sloshes, splashes, pours and settles.</source>
        <translation>Flüssigkeit in drei Dimensionen, als Partikel auf einem Gitter: Sie schwappt, spritzt, fließt und kommt zur Ruhe.</translation>
    </message>
    <message>
        <source>Liquid in three dimensions, as particles that keep their distance: for pours, drops and threads on a table top.</source>
        <translation>Flüssigkeit in drei Dimensionen, als Partikel, die Abstand halten: für Güsse, Tropfen und Fäden auf einer Tischplatte.</translation>
    </message>
    <message>
        <source>Liquid is held to this speed along each axis. More takes more substeps.</source>
        <translation>Die Flüssigkeit wird entlang jeder Achse auf dieses Tempo begrenzt. Mehr braucht mehr Teilschritte.</translation>
    </message>
    <message>
        <source>Liquid that runs over a terrain, wets it and drains off again: surf, floods and spills.</source>
        <translation>Flüssigkeit, die über ein Gelände läuft, es benetzt und wieder abfließt: Brandung, Fluten und Lachen.</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Live input</source>
        <translation>Live-Eingang</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Living light in a liquid of particles: it flashes where it is poured or stirred hard enough to shear.</source>
        <translation>Lebendiges Licht in einer Partikelflüssigkeit: Es blitzt auf, wo sie so heftig gegossen oder gerührt wird, dass Scherung entsteht.</translation>
    </message>
    <message>
        <source>Living light: cells in the liquid flash when contact or shear stresses them, spend their charge, and fade as they drift.</source>
        <translation>Lebendiges Licht: Zellen in der Flüssigkeit blitzen auf, wenn Kontakt oder Scherung sie reizt, verbrauchen ihre Ladung und verblassen beim Treiben.</translation>
    </message>
    <message>
        <source>Long-wave</source>
        <translation>Langwellig</translation>
    </message>
    <message>
        <source>Look height</source>
        <translation>Look-Höhe</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>Looks a value up in a gradient.</source>
        <translation>Schlägt einen Wert in einem Verlauf nach.</translation>
    </message>
    <message>
        <source>Loop blend</source>
        <translation>Schleifenblende</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>MacCormack keeps swirls longer, for one more pass.</source>
        <translation>MacCormack erhält Wirbel länger und kostet einen Pass mehr.</translation>
    </message>
    <message>
        <source>Magic trail</source>
        <translation>Zauberspur</translation>
    </message>
    <message>
        <source>Makes the last frame lead into the first.</source>
        <translation>Lässt den letzten Frame in den ersten übergehen.</translation>
    </message>
    <message>
        <source>Manning&apos;s coefficient of the bed: 0.01 for glass, 0.02 for sand, 0.04 for stones. 0 turns it off.</source>
        <translation>Manning-Beiwert des Grunds: 0.01 für Glas, 0.02 für Sand, 0.04 für Steine. 0 schaltet ihn aus.</translation>
    </message>
    <message>
        <source>Maps one range of values onto another, through a curve.</source>
        <translation>Bildet einen Wertebereich über eine Kurve auf einen anderen ab.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Maps</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Randzone</translation>
    </message>
    <message>
        <source>Martin and Moyce&apos;s column of water, 57 mm wide and twice as high, is let go against one wall of a tank.</source>
        <translation>Die Wassersäule von Martin und Moyce, 57 mm breit und doppelt so hoch, wird an einer Wand eines Tanks losgelassen.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Mathematik</translation>
    </message>
    <message>
        <source>Matte</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>Max. Tempo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Mesh detector</source>
        <translation>Mesh-Detektor</translation>
    </message>
    <message>
        <source>Mesh mask</source>
        <translation>Mesh-Maske</translation>
    </message>
    <message>
        <source>Mesh terrain</source>
        <translation>Mesh-Gelände</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Meshes that stay put: a container, or what stands in the liquid. The box&apos;s six faces are walls too.</source>
        <translation>Ruhende Meshes: ein Behälter oder was in der Flüssigkeit steht. Auch die sechs Seiten der Box sind Wände.</translation>
    </message>
    <message>
        <source>Meshes to draw, besides the liquid&apos;s own walls and obstacles.</source>
        <translation>Meshes, die neben den Wänden und Hindernissen der Flüssigkeit gezeichnet werden.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Methanol</source>
        <translation>Methanol</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Mids</source>
        <translation>Mitten</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>Modulo</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>Max. Partikel</translation>
    </message>
    <message>
        <source>Motion vectors</source>
        <translation>Bewegungsvektoren</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Mound</source>
        <translation>Erhebung</translation>
    </message>
    <message>
        <source>Moves the outline outwards.</source>
        <translation>Verschiebt den Umriss nach außen.</translation>
    </message>
    <message>
        <source>Moves the target along the ground from the domain&apos;s centre.</source>
        <translation>Verschiebt das Ziel von der Mitte der Domain aus über den Boden.</translation>
    </message>
    <message>
        <source>Moves the target along the ground from the world&apos;s origin, to the right and away.</source>
        <translation>Verschiebt das Ziel vom Weltursprung aus über den Boden, nach rechts und nach hinten.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Multigrid cycles</source>
        <translation>Multigrid-Zyklen</translation>
    </message>
    <message>
        <source>Multigrid stops when this share of the divergence is left.</source>
        <translation>Multigrid stoppt, wenn dieser Anteil der Divergenz übrig ist.</translation>
    </message>
    <message>
        <source>Multigrid tolerance</source>
        <translation>Multigrid-Toleranz</translation>
    </message>
    <message>
        <source>Multigrid</source>
        <translation>Multigrid</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>Multipliziert die Farbe.</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s own colours.</source>
        <translation>Multipliziert die Farben der Datei.</translation>
    </message>
    <message>
        <source>Multiplies the reading.</source>
        <translation>Multipliziert den Messwert.</translation>
    </message>
    <message>
        <source>Multiplies the size, so that one number resizes the domain. What lies in it stays where it is.</source>
        <translation>Multipliziert die Größe, sodass eine einzige Zahl die Domain skaliert. Was darin liegt, bleibt an seinem Ort.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names the files and classes. If empty, the preset&apos;s name does.</source>
        <translation>Benennt die Dateien und Klassen. Bleibt er leer, gilt der Name des Presets.</translation>
    </message>
    <message>
        <source>New values a second.</source>
        <translation>Neue Werte pro Sekunde.</translation>
    </message>
    <message>
        <source>Noise distortion</source>
        <translation>Rauschverzerrung</translation>
    </message>
    <message>
        <source>Noise mask</source>
        <translation>Rauschmaske</translation>
    </message>
    <message>
        <source>Noise ridges</source>
        <translation>Rauschgrate</translation>
    </message>
    <message>
        <source>Noise size</source>
        <translation>Rauschgröße</translation>
    </message>
    <message>
        <source>Noise strength</source>
        <translation>Rauschstärke</translation>
    </message>
    <message>
        <source>Noise texture</source>
        <translation>Rauschtextur</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Normal green</source>
        <translation>Normalen-Grün</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normal-Map</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>Nordlicht</translation>
    </message>
    <message>
        <source>Nozzle</source>
        <translation>Düse</translation>
    </message>
    <message>
        <source>Nozzles that pour liquid in.</source>
        <translation>Düsen, die Flüssigkeit eingießen.</translation>
    </message>
    <message>
        <source>Objects replayed from a CSV file of time, id, x, y and depth. Columns for radius, force, red, green and blue override the values here.</source>
        <translation>Objekte, abgespielt aus einer CSV-Datei mit time, id, x, y und depth. Spalten für radius, force, red, green und blue haben Vorrang vor den Werten hier.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Obstacle colour</source>
        <translation>Hindernisfarbe</translation>
    </message>
    <message>
        <source>Obstacle height</source>
        <translation>Hindernishöhe</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Of its mouth. A jet that is thinner than a cell falls as drops.</source>
        <translation>Der Radius der Öffnung. Ein Strahl, der dünner als eine Zelle ist, fällt als Tropfen.</translation>
    </message>
    <message>
        <source>Of the jet, up to the solver&apos;s top speed.</source>
        <translation>Das Tempo des Strahls, bis zum Höchsttempo des Solvers.</translation>
    </message>
    <message>
        <source>Of the sphere. At 0 the drain is shut.</source>
        <translation>Der Radius der Kugel. Bei 0 ist der Abfluss geschlossen.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>One corner of what is baked, from 0 to 1 across the domain.</source>
        <translation>Eine Ecke des gebakten Bereichs, von 0 bis 1 über die Domain.</translation>
    </message>
    <message>
        <source>One object or a shoal of them, circling a path.</source>
        <translation>Ein Objekt oder ein Schwarm davon, der auf einem Pfad kreist.</translation>
    </message>
    <message>
        <source>One object that stays put, or that a Vector signal moves.</source>
        <translation>Ein Objekt, das ruht oder von einem Vektor-Signal bewegt wird.</translation>
    </message>
    <message>
        <source>One picture of the mean velocity, to push other textures along.</source>
        <translation>Ein Bild der mittleren Geschwindigkeit, um andere Texturen damit zu verschieben.</translation>
    </message>
    <message>
        <source>One that a signal or another detector moves.</source>
        <translation>Eines, das ein Signal oder ein anderer Detektor bewegt.</translation>
    </message>
    <message>
        <source>One that stays put.</source>
        <translation>Eines, das sich nicht bewegt.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Outwards if positive.</source>
        <translation>Nach außen, wenn positiv.</translation>
    </message>
    <message>
        <source>PIC/FLIP</source>
        <translation>PIC/FLIP</translation>
    </message>
    <message>
        <source>PLY</source>
        <translation>PLY</translation>
    </message>
    <message>
        <source>PNG 16</source>
        <translation>PNG 16</translation>
    </message>
    <message>
        <source>PNG 8</source>
        <translation>PNG 8</translation>
    </message>
    <message>
        <source>PNG of 8 or 16 bits holds colour as sRGB. EXR holds linear floats.</source>
        <translation>PNG mit 8 oder 16 Bit speichert Farbe als sRGB. EXR speichert lineare Gleitkommawerte.</translation>
    </message>
    <message>
        <source>Packed channels</source>
        <translation>Gepackte Kanäle</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gepackt</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Farbauftrag</translation>
    </message>
    <message>
        <source>Painted emitter</source>
        <translation>Gemalter Emitter</translation>
    </message>
    <message>
        <source>Painted mask</source>
        <translation>Gemalte Maske</translation>
    </message>
    <message>
        <source>Particle drain</source>
        <translation>Partikelabfluss</translation>
    </message>
    <message>
        <source>Particle glow</source>
        <translation>Partikelleuchten</translation>
    </message>
    <message>
        <source>Particles are held to this speed; 4.4 m/s throws spray a metre up. More takes more substeps.</source>
        <translation>Partikel werden auf dieses Tempo begrenzt; 4.4 m/s wirft Gischt einen Meter hoch. Mehr braucht mehr Teilschritte.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Fleckengröße</translation>
    </message>
    <message>
        <source>Patchiness</source>
        <translation>Fleckigkeit</translation>
    </message>
    <message>
        <source>Path emitter</source>
        <translation>Pfad-Emitter</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>Mustergröße</translation>
    </message>
    <message>
        <source>Peak pull</source>
        <translation>Zug zum Peak</translation>
    </message>
    <message>
        <source>Peak wavelength</source>
        <translation>Peak-Wellenlänge</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>Eindringtiefe</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pigment</source>
        <translation>Pigment</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Places where liquid vanishes.</source>
        <translation>Orte, an denen Flüssigkeit verschwindet.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Points of light that flare at random. The higher the level, the more there are.</source>
        <translation>Lichtpunkte, die zufällig aufflammen. Je höher der Pegel, desto mehr sind es.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>Pools of warm light that drift across the liquid.</source>
        <translation>Flecken warmen Lichts, die über die Flüssigkeit treiben.</translation>
    </message>
    <message>
        <source>Position textures</source>
        <translation>Positionstexturen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position, depth, radius, force and colour at each step.</source>
        <translation>Position, Tiefe, Radius, Kraft und Farbe in jedem Schritt.</translation>
    </message>
    <message>
        <source>Position-based fluid</source>
        <translation>Position-Based Fluid</translation>
    </message>
    <message>
        <source>Post height</source>
        <translation>Pfostenhöhe</translation>
    </message>
    <message>
        <source>Posts that reflect waves. Spectral waves only come close: they reflect upside down, lose some height, and long ones pass under a thin post.</source>
        <translation>Pfosten, die Wellen reflektieren. Spektrale Wellen tun das nur annähernd: Sie werden umgekehrt reflektiert, verlieren etwas Höhe, und lange laufen unter einem dünnen Pfosten hindurch.</translation>
    </message>
    <message>
        <source>Pour position</source>
        <translation>Gießposition</translation>
    </message>
    <message>
        <source>Pour radius</source>
        <translation>Gießradius</translation>
    </message>
    <message>
        <source>Pour speed</source>
        <translation>Gießtempo</translation>
    </message>
    <message>
        <source>Pour time</source>
        <translation>Gießdauer</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Gießen</translation>
    </message>
    <message>
        <source>Pours a round jet of particles: its area times its speed each second.</source>
        <translation>Gießt einen runden Strahl aus Partikeln: pro Sekunde seine Fläche mal sein Tempo.</translation>
    </message>
    <message>
        <source>Pours liquid in at one place.</source>
        <translation>Gießt an einer Stelle Flüssigkeit ein.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>Vormultipliziert</translation>
    </message>
    <message>
        <source>Pressure iterations</source>
        <translation>Druckiterationen</translation>
    </message>
    <message>
        <source>Pressure solver</source>
        <translation>Druck-Solver</translation>
    </message>
    <message>
        <source>Pressure turns</source>
        <translation>Druckdurchläufe</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Procedural</source>
        <translation>Prozedural</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Projects the surface into a lit 3D scene with an orbit camera.</source>
        <translation>Projiziert die Oberfläche in eine beleuchtete 3D-Szene mit Orbit-Kamera.</translation>
    </message>
    <message>
        <source>Pulls down the world&apos;s y. At 0 the liquid floats.</source>
        <translation>Zieht entlang der Welt-y-Achse nach unten. Bei 0 schwebt die Flüssigkeit.</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Pulse</translation>
    </message>
    <message>
        <source>Pushes away from a point, or pulls towards it. A liquid cannot spread evenly, so it pushes along spokes and flows back between them.</source>
        <translation>Schiebt von einem Punkt weg oder zieht zu ihm hin. Eine Flüssigkeit kann sich nicht gleichmäßig ausbreiten, daher wird sie entlang von Speichen geschoben und fließt dazwischen zurück.</translation>
    </message>
    <message>
        <source>Puts a flipbook and its player in an engine&apos;s package.</source>
        <translation>Legt ein Flipbook und seinen Player in das Paket für eine Engine.</translation>
    </message>
    <message>
        <source>Puts the particles&apos; places and colours in an engine&apos;s package, as textures: a recording. Particles run live only in Godot.</source>
        <translation>Legt Orte und Farben der Partikel als Texturen in das Paket für eine Engine: eine Aufzeichnung. Live laufen Partikel nur in Godot.</translation>
    </message>
    <message>
        <source>Puts the solver in an engine&apos;s package, so that the effect reacts to the player. Only Godot runs particles.</source>
        <translation>Legt den Solver in das Paket für eine Engine, damit der Effekt auf den Spieler reagiert. Partikel laufen nur in Godot.</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quads</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Rain on a pond</source>
        <translation>Regen auf dem Teich</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Raindrops ring a shallow pond over pebbles.</source>
        <translation>Regentropfen ziehen Ringe auf einem flachen Teich über Kieseln.</translation>
    </message>
    <message>
        <source>Raises a shape into an island, or sinks it into a basin.</source>
        <translation>Hebt eine Form zur Insel an oder senkt sie zum Becken ab.</translation>
    </message>
    <message>
        <source>Raises and lowers the surface inside a shape. A strip sends straight waves to both sides, and works best when narrower than half a wavelength.</source>
        <translation>Hebt und senkt die Oberfläche innerhalb einer Form. Ein Streifen sendet gerade Wellen nach beiden Seiten und wirkt am besten, wenn er schmaler als eine halbe Wellenlänge ist.</translation>
    </message>
    <message>
        <source>Raises the camera. At 90 it would look straight down.</source>
        <translation>Hebt die Kamera an. Bei 90 würde sie senkrecht nach unten blicken.</translation>
    </message>
    <message>
        <source>Raises the target.</source>
        <translation>Hebt das Ziel an.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>Verläufe</translation>
    </message>
    <message>
        <source>Random hills and hollows.</source>
        <translation>Zufällige Hügel und Mulden.</translation>
    </message>
    <message>
        <source>Random islands that can drift and change.</source>
        <translation>Zufällige Inseln, die treiben und sich ändern können.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Rays for each pixel. More smooth the edges and the glints, and each costs as much as the first.</source>
        <translation>Strahlen pro Pixel. Mehr glätten Kanten und Glanzlichter, und jeder kostet so viel wie der erste.</translation>
    </message>
    <message>
        <source>Reads the liquid at each place. It can drive leaf nodes, but not a solver.</source>
        <translation>Liest die Flüssigkeit an jedem Ort aus. Kann Blatt-Nodes steuern, aber keinen Solver.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Red-black</source>
        <translation>Rot-Schwarz</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>Auffüllung</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>Reflexionsgrad</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Brechung</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Regions that stimulate the cells directly.</source>
        <translation>Bereiche, die die Zellen direkt reizen.</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relaxation</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Relief size</source>
        <translation>Reliefgröße</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>Bereich abbilden</translation>
    </message>
    <message>
        <source>Removes every particle that enters a sphere.</source>
        <translation>Entfernt jedes Partikel, das in eine Kugel eintritt.</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>Reroute</translation>
    </message>
    <message>
        <source>Reservoir level</source>
        <translation>Reservoirpegel</translation>
    </message>
    <message>
        <source>Reservoir</source>
        <translation>Reservoir</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechverhalten</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>Ruhetempo</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurückführen</translation>
    </message>
    <message>
        <source>Rim height</source>
        <translation>Randhöhe</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Ring width</source>
        <translation>Ringbreite</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>Kräuselgröße</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Kräuselwellen</translation>
    </message>
    <message>
        <source>Roofs and bridges above this are passed over, and what rises through it is cut off.</source>
        <translation>Dächer und Brücken darüber werden übergangen, und was hindurchragt, wird abgeschnitten.</translation>
    </message>
    <message>
        <source>Room for specks, as a share of the solver&apos;s room for particles. While it is full, no new ones form.</source>
        <translation>Platz für Teilchen, als Anteil des Platzes, den der Solver für Partikel hat. Solange er voll ist, entstehen keine neuen.</translation>
    </message>
    <message>
        <source>Room to pour</source>
        <translation>Platz zum Gießen</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Roughly the share that they cover.</source>
        <translation>Ungefähr der Anteil, den sie bedecken.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>Rounds the corners where the two meet.</source>
        <translation>Rundet die Ecken, wo beide aufeinandertreffen.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rumble and beat.</source>
        <translation>Grollen und Beat.</translation>
    </message>
    <message>
        <source>SDF</source>
        <translation>SDF</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Abtastung</translation>
    </message>
    <message>
        <source>Samples along each side of a texel.</source>
        <translation>Samples entlang jeder Seite eines Texels.</translation>
    </message>
    <message>
        <source>Samples the detectors at a limited rate and paints their strokes into one map, which the solvers read.</source>
        <translation>Tastet die Detektoren mit begrenzter Rate ab und malt ihre Striche in eine Map, die die Solver lesen.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scales every band, which is then held to 1.</source>
        <translation>Skaliert jedes Band, das dann auf 1 begrenzt wird.</translation>
    </message>
    <message>
        <source>Scales its light.</source>
        <translation>Skaliert sein Licht.</translation>
    </message>
    <message>
        <source>Scales the cells&apos; own light.</source>
        <translation>Skaliert das eigene Licht der Zellen.</translation>
    </message>
    <message>
        <source>Scales the light that a glowing liquid gives off as a whole.</source>
        <translation>Skaliert das Licht, das eine leuchtende Flüssigkeit als Ganzes abgibt.</translation>
    </message>
    <message>
        <source>Scales the light that they throw on scenery and into the fog.</source>
        <translation>Skaliert das Licht, das sie auf die Kulisse und in den Nebel werfen.</translation>
    </message>
    <message>
        <source>Scales the ramps.</source>
        <translation>Skaliert die Verläufe.</translation>
    </message>
    <message>
        <source>Scales the single points of light within it.</source>
        <translation>Skaliert die einzelnen Lichtpunkte darin.</translation>
    </message>
    <message>
        <source>Scales the speeds at which both begin. Those follow the cell size and the liquid, so 1 suits a glass and a pond alike.</source>
        <translation>Skaliert das Tempo, bei dem beides jeweils einsetzt. Es richtet sich nach Zellgröße und Flüssigkeit, daher passt 1 für ein Glas wie für einen Teich.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Scattering per m</source>
        <translation>Streuung pro m</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Scene view</source>
        <translation>Szenenansicht</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Sea water</source>
        <translation>Meerwasser</translation>
    </message>
    <message>
        <source>Sea water, honey, oil, mud and slime have typical values. The others are measured.</source>
        <translation>Meerwasser, Honig, Öl, Schlamm und Schleim haben typische Werte. Die anderen sind gemessen.</translation>
    </message>
    <message>
        <source>Sea-water</source>
        <translation>Meerwasser</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Zweite Farbe</translation>
    </message>
    <message>
        <source>Second ink</source>
        <translation>Zweite Tinte</translation>
    </message>
    <message>
        <source>Seconds and values.</source>
        <translation>Sekunden und Werte.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Select the node and paint in the viewport.</source>
        <translation>Wählen Sie den Node aus und malen Sie im Viewport.</translation>
    </message>
    <message>
        <source>Sends a pulse of 1 when a value rises past a level.</source>
        <translation>Sendet einen Impuls von 1, wenn ein Wert über einen Pegel steigt.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Sets the length of a step and the seed of every random pattern. Without it a step is 1/60 s.</source>
        <translation>Legt die Länge eines Schritts und den Seed jedes Zufallsmusters fest. Ohne diesen Node dauert ein Schritt 1/60 s.</translation>
    </message>
    <message>
        <source>Sets the viscosity and the density.</source>
        <translation>Legt Viskosität und Dichte fest.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Schauplatz</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>Shape emitter</source>
        <translation>Form-Emitter</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shapes that a reset fills to a level of their own.</source>
        <translation>Formen, die beim Zurücksetzen bis zu einem eigenen Pegel gefüllt werden.</translation>
    </message>
    <message>
        <source>Shear gain</source>
        <translation>Scherfaktor</translation>
    </message>
    <message>
        <source>Shear ramp</source>
        <translation>Scherverlauf</translation>
    </message>
    <message>
        <source>Shear scale</source>
        <translation>Scherskala</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Shoreline</source>
        <translation>Uferlinie</translation>
    </message>
    <message>
        <source>Shows the surface head on, as large as fits.</source>
        <translation>Zeigt die Oberfläche frontal, so groß wie möglich.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Simulated time per step. The display rate never changes it.</source>
        <translation>Simulierte Zeit pro Schritt. Die Bildrate ändert sie nie.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Slides the pattern.</source>
        <translation>Verschiebt das Muster.</translation>
    </message>
    <message>
        <source>Slides the top wall to the right.</source>
        <translation>Schiebt die obere Wand nach rechts.</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Slowest ripple</source>
        <translation>Langsamste Welle</translation>
    </message>
    <message>
        <source>Slows the liquid, as a shallow bed would.</source>
        <translation>Bremst die Flüssigkeit, wie es ein seichter Grund täte.</translation>
    </message>
    <message>
        <source>Small rings, as of raindrops, from origins that keep moving.</source>
        <translation>Kleine Ringe wie von Regentropfen, aus Ursprüngen, die ständig den Ort wechseln.</translation>
    </message>
    <message>
        <source>Smears what it mirrors.</source>
        <translation>Verwischt, was er spiegelt.</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Soaking</source>
        <translation>Versickerung</translation>
    </message>
    <message>
        <source>Softboxes</source>
        <translation>Softboxen</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Software cells</source>
        <translation>Software-Zellen</translation>
    </message>
    <message>
        <source>Solid shapes.</source>
        <translation>Feste Formen.</translation>
    </message>
    <message>
        <source>Solids that may move, and push the liquid as they do.</source>
        <translation>Festkörper, die sich bewegen dürfen und dabei die Flüssigkeit schieben.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Solves the motion this many times in each step, for fast flows.</source>
        <translation>Löst die Bewegung so oft in jedem Schritt, für schnelle Strömungen.</translation>
    </message>
    <message>
        <source>Sound pond</source>
        <translation>Klangteich</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sparkle density</source>
        <translation>Funkeldichte</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>Funkeln</translation>
    </message>
    <message>
        <source>Sparkles</source>
        <translation>Funkelpunkte</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Spectral gives each wavelength its true speed, on a grid rounded to powers of two. Long-wave gives all the speed of the longest, and reflects truly from obstacles.</source>
        <translation>Spektral gibt jeder Wellenlänge ihr wahres Tempo, auf einem Gitter, das auf Zweierpotenzen gerundet ist. Langwellig gibt allen das Tempo der längsten und reflektiert korrekt an Hindernissen.</translation>
    </message>
    <message>
        <source>Spectral</source>
        <translation>Spektral</translation>
    </message>
    <message>
        <source>Speed along the path. Below zero it goes the other way.</source>
        <translation>Tempo entlang des Pfads. Unter null geht es in die andere Richtung.</translation>
    </message>
    <message>
        <source>Speed colours</source>
        <translation>Tempofarben</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Spent charge</source>
        <translation>Verbrauchte Ladung</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Lache</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Verschüttetes</translation>
    </message>
    <message>
        <source>Spins the liquid around a point.</source>
        <translation>Dreht die Flüssigkeit um einen Punkt.</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Splats</source>
        <translation>Splats</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>Speichen</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>Zulauf</translation>
    </message>
    <message>
        <source>Spouts, drains, drops and wave makers.</source>
        <translation>Zuläufe, Abflüsse, Tropfen und Wellenerzeuger.</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Gischt</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streubreite</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Spurbreite</translation>
    </message>
    <message>
        <source>Standing wave</source>
        <translation>Stehende Welle</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Start waves</source>
        <translation>Startwellen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Starts again at the end, where it would otherwise fall silent.</source>
        <translation>Beginnt am Ende von vorn, statt zu verstummen.</translation>
    </message>
    <message>
        <source>Starts again from zero at the last key.</source>
        <translation>Beginnt beim letzten Key wieder bei null.</translation>
    </message>
    <message>
        <source>Starts again when the last row has played.</source>
        <translation>Beginnt von vorn, wenn die letzte Zeile abgespielt ist.</translation>
    </message>
    <message>
        <source>Starts with liquid up to a level where the walls hold it, with a block of liquid, or dry.</source>
        <translation>Beginnt mit Flüssigkeit bis zu einem Pegel, wo die Wände sie halten, mit einem Block Flüssigkeit oder trocken.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Liegen lassen</translation>
    </message>
    <message>
        <source>Steep walls or a round bowl.</source>
        <translation>Steile Wände oder eine runde Mulde.</translation>
    </message>
    <message>
        <source>Step s</source>
        <translation>Schritt s</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Steps from one frame to the next: 2 gives 30 frames a second at the default step.</source>
        <translation>Schritte von einem Frame zum nächsten: 2 ergibt beim Standardschritt 30 Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Still water flashes once, everywhere, and fades as exp(-k t).</source>
        <translation>Stilles Wasser blitzt überall einmal auf und klingt mit exp(-k t) ab.</translation>
    </message>
    <message>
        <source>Still water that lights up where you drag.</source>
        <translation>Stilles Wasser, das aufleuchtet, wo Sie ziehen.</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Reiz</translation>
    </message>
    <message>
        <source>Stimulus, colour and heat at each place.</source>
        <translation>Reiz, Farbe und Wärme an jedem Ort.</translation>
    </message>
    <message>
        <source>Stirs the liquid with drifting eddies that neither squeeze nor spread it.</source>
        <translation>Rührt die Flüssigkeit mit treibenden Wirbeln auf, die sie weder stauchen noch dehnen.</translation>
    </message>
    <message>
        <source>Stirs the pond with changing eddies and boils.</source>
        <translation>Rührt den Teich mit wechselnden Wirbeln und Brodeln auf.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Straight alpha suits smoke and ink. What gives off light needs premultiplied.</source>
        <translation>Direktes Alpha eignet sich für Rauch und Tinte. Was Licht abgibt, braucht vormultipliziertes.</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Stretches it along its own axes.</source>
        <translation>Streckt es entlang seiner eigenen Achsen.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Strikes a hollow into the surface, once or again and again. It adds no liquid.</source>
        <translation>Schlägt eine Mulde in die Oberfläche, einmal oder immer wieder. Er fügt keine Flüssigkeit hinzu.</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Sun azimuth</source>
        <translation>Sonnenazimut</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Sonnenfarbe</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>Supersampling</translation>
    </message>
    <message>
        <source>Surf glows as it runs up a beach at night, and a walker leaves shining footprints.</source>
        <translation>Die Brandung läuft nachts leuchtend einen Strand hinauf, und ein Wanderer hinterlässt schimmernde Fußspuren.</translation>
    </message>
    <message>
        <source>Surf</source>
        <translation>Brandung</translation>
    </message>
    <message>
        <source>Surface depth</source>
        <translation>Oberflächentiefe</translation>
    </message>
    <message>
        <source>Surface normal</source>
        <translation>Oberflächennormale</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Oberflächenspannung</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>Dünung</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Verwirbelung</translation>
    </message>
    <message>
        <source>Takes liquid away at one place.</source>
        <translation>Entnimmt an einer Stelle Flüssigkeit.</translation>
    </message>
    <message>
        <source>Takes the bands from four values in place of the recordings. A game sets them through an export&apos;s controls.</source>
        <translation>Nimmt die Bänder aus vier Werten statt aus den Aufnahmen. Ein Spiel setzt sie über die Regler eines Exports.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tank</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>Zielhöhe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Taylor green</source>
        <translation>Taylor-Green</translation>
    </message>
    <message>
        <source>Taylor-Green vortices</source>
        <translation>Taylor-Green-Wirbel</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Texels</source>
        <translation>Texel</translation>
    </message>
    <message>
        <source>The CSV file, in seconds and metres. A relative name starts at the preset&apos;s folder.</source>
        <translation>Die CSV-Datei, in Sekunden und Metern. Ein relativer Name geht vom Ordner des Presets aus.</translation>
    </message>
    <message>
        <source>The Look&apos;s height, or a free surface&apos;s, in each frame.</source>
        <translation>Die Höhe des Looks oder einer freien Oberfläche in jedem Frame.</translation>
    </message>
    <message>
        <source>The amplitude of a standing wave that is released at a reset.</source>
        <translation>Die Amplitude einer stehenden Welle, die beim Zurücksetzen losgelassen wird.</translation>
    </message>
    <message>
        <source>The atlas&apos;s width and height. It comes out a little smaller where equal cells do not fill it.</source>
        <translation>Breite und Höhe des Atlas. Er wird etwas kleiner, wenn gleich große Zellen ihn nicht füllen.</translation>
    </message>
    <message>
        <source>The axis of the box along which the glow and shear buffers look.</source>
        <translation>Die Achse der Box, entlang der die Puffer Leuchten und Scherung blicken.</translation>
    </message>
    <message>
        <source>The axis of the box along which the picture of the whitewater buffer looks.</source>
        <translation>Die Achse der Box, entlang der das Bild des Whitewater-Puffers blickt.</translation>
    </message>
    <message>
        <source>The axis of the box that the velocity, pressure and sdf buffers cut across.</source>
        <translation>Die Achse der Box, quer zu der die Puffer Geschwindigkeit, Druck und SDF schneiden.</translation>
    </message>
    <message>
        <source>The axis of the file that points up.</source>
        <translation>Die Achse der Datei, die nach oben zeigt.</translation>
    </message>
    <message>
        <source>The band&apos;s thickness.</source>
        <translation>Die Dicke des Bands.</translation>
    </message>
    <message>
        <source>The blend.</source>
        <translation>Die Mischung.</translation>
    </message>
    <message>
        <source>The block&apos;s lowest corner, from that of the box and along its axes.</source>
        <translation>Die unterste Ecke des Blocks, von der der Box aus und entlang ihrer Achsen.</translation>
    </message>
    <message>
        <source>The box, its walls and its liquid.</source>
        <translation>Die Box, ihre Wände und ihre Flüssigkeit.</translation>
    </message>
    <message>
        <source>The box, its walls, and the liquid that a reset puts in it.</source>
        <translation>Die Box, ihre Wände und die Flüssigkeit, mit der sie beim Zurücksetzen gefüllt wird.</translation>
    </message>
    <message>
        <source>The bright rim&apos;s share of a contact&apos;s radius.</source>
        <translation>Der Anteil des hellen Rands am Radius eines Kontakts.</translation>
    </message>
    <message>
        <source>The brightness at full level.</source>
        <translation>Die Helligkeit bei vollem Pegel.</translation>
    </message>
    <message>
        <source>The brightness of single cells that wink in and around the dye.</source>
        <translation>Die Helligkeit einzelner Zellen, die im und um den Farbstoff aufblinken.</translation>
    </message>
    <message>
        <source>The brightness of the stars.</source>
        <translation>Die Helligkeit der Sterne.</translation>
    </message>
    <message>
        <source>The brightness of three studio lights, which give a glossy liquid its highlights. They turn with the sun.</source>
        <translation>Die Helligkeit von drei Studioleuchten, die einer glänzenden Flüssigkeit ihre Glanzlichter geben. Sie drehen sich mit der Sonne.</translation>
    </message>
    <message>
        <source>The brightness of tiny facets, as in snow or wet grit.</source>
        <translation>Die Helligkeit winziger Facetten, wie in Schnee oder nassem Splitt.</translation>
    </message>
    <message>
        <source>The colour at an amount of 0.</source>
        <translation>Die Farbe bei einem Anteil von 0.</translation>
    </message>
    <message>
        <source>The colour at its edge, and when the level is low.</source>
        <translation>Die Farbe am Rand und bei niedrigem Pegel.</translation>
    </message>
    <message>
        <source>The colour in the heart of a zone, when the level is high.</source>
        <translation>Die Farbe im Kern einer Zone bei hohem Pegel.</translation>
    </message>
    <message>
        <source>The colour of a basin&apos;s lane and waterline, of the odd pebble, or of wood&apos;s grain.</source>
        <translation>Die Farbe von Bahn und Wasserlinie eines Beckens, von einzelnen Kieseln oder der Holzmaserung.</translation>
    </message>
    <message>
        <source>The colour of a bead or a baked particle under white light.</source>
        <translation>Die Farbe einer Perle oder eines gebakten Partikels unter weißem Licht.</translation>
    </message>
    <message>
        <source>The colour of a sparkle.</source>
        <translation>Die Farbe eines Funkelpunkts.</translation>
    </message>
    <message>
        <source>The colour of obstacles.</source>
        <translation>Die Farbe der Hindernisse.</translation>
    </message>
    <message>
        <source>The colour of something that glows with heat.</source>
        <translation>Die Farbe von etwas, das vor Hitze glüht.</translation>
    </message>
    <message>
        <source>The colour that acts on it.</source>
        <translation>Die Farbe, die darauf wirkt.</translation>
    </message>
    <message>
        <source>The colour there.</source>
        <translation>Die Farbe an dieser Stelle.</translation>
    </message>
    <message>
        <source>The composed picture.</source>
        <translation>Das zusammengesetzte Bild.</translation>
    </message>
    <message>
        <source>The crown&apos;s radius, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>Der Radius der Krone, als Anteil der Strecke von der Teichmitte zum Ufer.</translation>
    </message>
    <message>
        <source>The decay rate of a flash that barely passed the threshold.</source>
        <translation>Die Abklingrate eines Blitzes, der die Schwelle knapp überschritten hat.</translation>
    </message>
    <message>
        <source>The decay rate of a saturated flash.</source>
        <translation>Die Abklingrate eines gesättigten Blitzes.</translation>
    </message>
    <message>
        <source>The depth at which a contact reaches its full force.</source>
        <translation>Die Tiefe, bei der ein Kontakt seine volle Kraft erreicht.</translation>
    </message>
    <message>
        <source>The diameter of a bead or a baked particle, over the distance between two at rest.</source>
        <translation>Der Durchmesser einer Perle oder eines gebakten Partikels, geteilt durch den Ruheabstand zweier Partikel.</translation>
    </message>
    <message>
        <source>The distance at which haze hides most of the ground.</source>
        <translation>Die Entfernung, in der Dunst den Boden größtenteils verdeckt.</translation>
    </message>
    <message>
        <source>The distance at which haze hides most of the scene.</source>
        <translation>Die Entfernung, in der Dunst die Szene größtenteils verdeckt.</translation>
    </message>
    <message>
        <source>The distance between hills.</source>
        <translation>Der Abstand zwischen Hügeln.</translation>
    </message>
    <message>
        <source>The distance between horns.</source>
        <translation>Der Abstand zwischen Hörnern.</translation>
    </message>
    <message>
        <source>The distance between islands.</source>
        <translation>Der Abstand zwischen Inseln.</translation>
    </message>
    <message>
        <source>The distance between the left foot and the right.</source>
        <translation>Der Abstand zwischen linkem und rechtem Fuß.</translation>
    </message>
    <message>
        <source>The distance between two prints of the same foot.</source>
        <translation>Der Abstand zwischen zwei Abdrücken desselben Fußes.</translation>
    </message>
    <message>
        <source>The distance to its outline, negative inside.</source>
        <translation>Der Abstand zum Umriss, innen negativ.</translation>
    </message>
    <message>
        <source>The distance to the shape&apos;s outline, negative inside.</source>
        <translation>Der Abstand zum Umriss der Form, innen negativ.</translation>
    </message>
    <message>
        <source>The domain that the detector moves in, whose centre is the world&apos;s origin. Without one, the detector&apos;s zero is.</source>
        <translation>Die Domain, in der sich der Detektor bewegt und deren Mitte der Weltursprung ist. Ohne Domain ist es der Nullpunkt des Detektors.</translation>
    </message>
    <message>
        <source>The domain, and the contacts that press on the surface.</source>
        <translation>Die Domain und die Kontakte, die auf die Oberfläche drücken.</translation>
    </message>
    <message>
        <source>The domain, and the contacts that push the liquid aside.</source>
        <translation>Die Domain und die Kontakte, die die Flüssigkeit verdrängen.</translation>
    </message>
    <message>
        <source>The domain, and the contacts that stir it.</source>
        <translation>Die Domain und die Kontakte, die sie aufrühren.</translation>
    </message>
    <message>
        <source>The domain, whose centre lies over the world&apos;s origin.</source>
        <translation>Die Domain, deren Mitte über dem Weltursprung liegt.</translation>
    </message>
    <message>
        <source>The end of the graph: adds bloom, and maps HDR light to the screen without shifting its hue.</source>
        <translation>Das Ende des Graphen: fügt Bloom hinzu und bildet HDR-Licht auf den Bildschirm ab, ohne den Farbton zu verschieben.</translation>
    </message>
    <message>
        <source>The first shape.</source>
        <translation>Die erste Form.</translation>
    </message>
    <message>
        <source>The first three are cheap and leave some divergence; Chebyshev needs the fewest iterations. Multigrid converges.</source>
        <translation>Die ersten drei sind günstig und lassen etwas Divergenz übrig; Tschebyschow braucht die wenigsten Iterationen. Multigrid konvergiert.</translation>
    </message>
    <message>
        <source>The first value.</source>
        <translation>Der erste Wert.</translation>
    </message>
    <message>
        <source>The form of one cycle. Each starts at its low point.</source>
        <translation>Die Form eines Zyklus. Jede beginnt an ihrem Tiefpunkt.</translation>
    </message>
    <message>
        <source>The gradient.</source>
        <translation>Der Farbverlauf.</translation>
    </message>
    <message>
        <source>The greatest height, or the depth of an imprint.</source>
        <translation>Die größte Höhe oder die Tiefe eines Abdrucks.</translation>
    </message>
    <message>
        <source>The greatest push along x.</source>
        <translation>Der größte Schub entlang x.</translation>
    </message>
    <message>
        <source>The greatest value.</source>
        <translation>Der größte Wert.</translation>
    </message>
    <message>
        <source>The ground&apos;s colour wherever the effect does not paint it.</source>
        <translation>Die Farbe des Bodens überall, wo der Effekt ihn nicht färbt.</translation>
    </message>
    <message>
        <source>The height of a figure.</source>
        <translation>Die Höhe einer Ziffer.</translation>
    </message>
    <message>
        <source>The height of a sand bar, on which waves break early.</source>
        <translation>Die Höhe einer Sandbank, auf der Wellen früh brechen.</translation>
    </message>
    <message>
        <source>The height of black.</source>
        <translation>Die Höhe von Schwarz.</translation>
    </message>
    <message>
        <source>The height of small bumps, which fray the water&apos;s edge.</source>
        <translation>Die Höhe kleiner Unebenheiten, die den Wasserrand ausfransen.</translation>
    </message>
    <message>
        <source>The height of the bed at each place, in metres.</source>
        <translation>Die Höhe des Grunds an jedem Ort, in Metern.</translation>
    </message>
    <message>
        <source>The height of the heaped dye, beside an imprint&apos;s depth.</source>
        <translation>Die Höhe des aufgehäuften Farbstoffs im Verhältnis zur Tiefe eines Abdrucks.</translation>
    </message>
    <message>
        <source>The height of the skyline.</source>
        <translation>Die Höhe der Silhouette am Horizont.</translation>
    </message>
    <message>
        <source>The height of white, which in an EXR is 1.</source>
        <translation>Die Höhe von Weiß, das in einem EXR 1 ist.</translation>
    </message>
    <message>
        <source>The height up to which a reset fills the domain, and of the liquid beyond an open edge.</source>
        <translation>Die Höhe, bis zu der die Domain beim Zurücksetzen gefüllt wird, und die der Flüssigkeit jenseits eines offenen Rands.</translation>
    </message>
    <message>
        <source>The height where there is no mesh.</source>
        <translation>Die Höhe dort, wo kein Mesh ist.</translation>
    </message>
    <message>
        <source>The heights of a mesh, as seen from above.</source>
        <translation>Die Höhen eines Meshes, von oben gesehen.</translation>
    </message>
    <message>
        <source>The hole&apos;s share of the radius.</source>
        <translation>Der Anteil des Lochs am Radius.</translation>
    </message>
    <message>
        <source>The hue of a weak flash.</source>
        <translation>Der Farbton eines schwachen Blitzes.</translation>
    </message>
    <message>
        <source>The hue of flashes that shear sets off. Detectors and emitters bring their own.</source>
        <translation>Der Farbton von Blitzen, die durch Scherung ausgelöst werden. Detektoren und Emitter bringen ihren eigenen mit.</translation>
    </message>
    <message>
        <source>The hue of the light that it sets off.</source>
        <translation>Der Farbton des ausgelösten Lichts.</translation>
    </message>
    <message>
        <source>The input that gives its end.</source>
        <translation>Der Eingangswert, der ihr Ende ergibt.</translation>
    </message>
    <message>
        <source>The input that gives the start of the curve.</source>
        <translation>Der Eingangswert, der den Anfang der Kurve ergibt.</translation>
    </message>
    <message>
        <source>The least value.</source>
        <translation>Der kleinste Wert.</translation>
    </message>
    <message>
        <source>The length of a bend.</source>
        <translation>Die Länge einer Biegung.</translation>
    </message>
    <message>
        <source>The length of its longer side.</source>
        <translation>Die Länge der längeren Seite.</translation>
    </message>
    <message>
        <source>The length of the largest of them.</source>
        <translation>Die Länge der größten davon.</translation>
    </message>
    <message>
        <source>The level of the bass, before the gain, the attack and the release.</source>
        <translation>Der Pegel des Basses, vor Verstärkung, Attack und Release.</translation>
    </message>
    <message>
        <source>The level of the energy, before the gain, the attack and the release.</source>
        <translation>Der Pegel der Energie, vor Verstärkung, Attack und Release.</translation>
    </message>
    <message>
        <source>The level of the mids, before the gain, the attack and the release.</source>
        <translation>Der Pegel der Mitten, vor Verstärkung, Attack und Release.</translation>
    </message>
    <message>
        <source>The level of the treble, before the gain, the attack and the release.</source>
        <translation>Der Pegel der Höhen, vor Verstärkung, Attack und Release.</translation>
    </message>
    <message>
        <source>The lift in the middle jet. Gravity is 9.8.</source>
        <translation>Der Auftrieb im mittleren Strahl. Die Schwerkraft beträgt 9.8.</translation>
    </message>
    <message>
        <source>The light and the backdrop.</source>
        <translation>Das Licht und der Hintergrund.</translation>
    </message>
    <message>
        <source>The light from every direction.</source>
        <translation>Das Licht aus allen Richtungen.</translation>
    </message>
    <message>
        <source>The light in the liquid.</source>
        <translation>Das Licht in der Flüssigkeit.</translation>
    </message>
    <message>
        <source>The light of the sun or the moon.</source>
        <translation>Das Licht der Sonne oder des Monds.</translation>
    </message>
    <message>
        <source>The light that a full charge gives.</source>
        <translation>Das Licht, das eine volle Ladung abgibt.</translation>
    </message>
    <message>
        <source>The light that they give off, from rest to the top speed.</source>
        <translation>Das Licht, das sie abgeben, von der Ruhe bis zum Höchsttempo.</translation>
    </message>
    <message>
        <source>The light that white in a PNG stands for. At 0 it is the brightest in the bake, up to 3 with 8 bits.</source>
        <translation>Das Licht, für das Weiß in einem PNG steht. Bei 0 ist es das hellste im Bake, bei 8 Bit höchstens 3.</translation>
    </message>
    <message>
        <source>The light, and the flow that carries it.</source>
        <translation>Das Licht und die Strömung, die es trägt.</translation>
    </message>
    <message>
        <source>The light, and what the surface mirrors.</source>
        <translation>Das Licht und was die Oberfläche spiegelt.</translation>
    </message>
    <message>
        <source>The liquid that carries and stimulates the cells.</source>
        <translation>Die Flüssigkeit, die die Zellen trägt und reizt.</translation>
    </message>
    <message>
        <source>The liquid that sheds and carries the specks. They do not move it.</source>
        <translation>Die Flüssigkeit, die die Teilchen abgibt und trägt. Sie wird von ihnen nicht bewegt.</translation>
    </message>
    <message>
        <source>The lower it is, the wider the colour fringes: 56 for water, 20 for carbon disulfide.</source>
        <translation>Je niedriger sie ist, desto breiter die Farbsäume: 56 für Wasser, 20 für Kohlenstoffdisulfid.</translation>
    </message>
    <message>
        <source>The mapped value.</source>
        <translation>Der abgebildete Wert.</translation>
    </message>
    <message>
        <source>The margin inside each cell of an atlas: 8 keeps three mip levels clean. Unless it is 0, the longest motion vector is added.</source>
        <translation>Der Rand innerhalb jeder Zelle eines Atlas: 8 hält drei Mip-Stufen sauber. Außer bei 0 kommt der längste Bewegungsvektor hinzu.</translation>
    </message>
    <message>
        <source>The mesh rides along with it, with its own x ahead. Position and rotation then count from the detector.</source>
        <translation>Das Mesh fährt mit, die eigene x-Achse voraus. Position und Rotation zählen dann vom Detektor aus.</translation>
    </message>
    <message>
        <source>The middle of its mouth, in the world.</source>
        <translation>Die Mitte der Öffnung, in der Welt.</translation>
    </message>
    <message>
        <source>The middle of the sphere, in the world.</source>
        <translation>Die Mitte der Kugel, in der Welt.</translation>
    </message>
    <message>
        <source>The most cells that a software renderer gets, or 0 for no limit.</source>
        <translation>Die Höchstzahl an Zellen für einen Software-Renderer oder 0 für unbegrenzt.</translation>
    </message>
    <message>
        <source>The most cycles of multigrid in each step. Each leaves a few hundredths of the divergence, and more among thin walls.</source>
        <translation>Die Höchstzahl an Multigrid-Zyklen in jedem Schritt. Jeder lässt einige Hundertstel der Divergenz übrig, zwischen dünnen Wänden mehr.</translation>
    </message>
    <message>
        <source>The most samples a second. Between samples the map holds still.</source>
        <translation>Die Höchstzahl an Abtastungen pro Sekunde. Dazwischen steht die Map still.</translation>
    </message>
    <message>
        <source>The most turns that a pressure solve may take. Those that it does not need cost little.</source>
        <translation>Die Höchstzahl an Durchläufen für eine Druckberechnung. Nicht benötigte kosten wenig.</translation>
    </message>
    <message>
        <source>The most turns that a thick liquid&apos;s viscosity may take in each substep. Honey at a millimetre takes 10 to 20, and a thin liquid none. Too few make it sluggish.</source>
        <translation>Die Höchstzahl an Durchläufen für die Viskosität einer zähen Flüssigkeit in jedem Teilschritt. Honig braucht bei einem Millimeter 10 bis 20, eine dünne Flüssigkeit keine. Zu wenige machen sie träge.</translation>
    </message>
    <message>
        <source>The most turns that a viscosity solve may take. A thinner liquid, larger cells or a shorter substep take fewer by themselves.</source>
        <translation>Die Höchstzahl an Durchläufen für eine Viskositätsberechnung. Eine dünnere Flüssigkeit, größere Zellen oder ein kürzerer Teilschritt brauchen von selbst weniger.</translation>
    </message>
    <message>
        <source>The motion that carries and stimulates the cells.</source>
        <translation>Die Bewegung, die die Zellen trägt und reizt.</translation>
    </message>
    <message>
        <source>The mouse: drag in the viewport to stir the liquid.</source>
        <translation>Die Maus: Ziehen Sie im Viewport, um die Flüssigkeit aufzurühren.</translation>
    </message>
    <message>
        <source>The nearest colour to light of one wavelength.</source>
        <translation>Die Farbe, die Licht einer einzigen Wellenlänge am nächsten kommt.</translation>
    </message>
    <message>
        <source>The number, which is rounded down.</source>
        <translation>Die Zahl, die abgerundet wird.</translation>
    </message>
    <message>
        <source>The opposite corner.</source>
        <translation>Die gegenüberliegende Ecke.</translation>
    </message>
    <message>
        <source>The output where it is 1.</source>
        <translation>Der Ausgangswert, wo sie 1 ist.</translation>
    </message>
    <message>
        <source>The output where the curve is 0.</source>
        <translation>Der Ausgangswert, wo die Kurve 0 ist.</translation>
    </message>
    <message>
        <source>The part of the world in which particles are simulated, with the walls that hold them and the liquid that it starts with.</source>
        <translation>Der Teil der Welt, in dem Partikel simuliert werden, mit den Wänden, die sie halten, und der Flüssigkeit, mit der er beginnt.</translation>
    </message>
    <message>
        <source>The particles, for a Scene view.</source>
        <translation>Die Partikel, für eine Szenenansicht.</translation>
    </message>
    <message>
        <source>The path is a smooth closed loop through these.</source>
        <translation>Der Pfad ist eine weiche, geschlossene Schleife durch diese Punkte.</translation>
    </message>
    <message>
        <source>The path runs smoothly through these.</source>
        <translation>Der Pfad verläuft weich durch diese Punkte.</translation>
    </message>
    <message>
        <source>The picture&apos;s angle from bottom to top.</source>
        <translation>Der Bildwinkel von unten bis oben.</translation>
    </message>
    <message>
        <source>The place in the playlist at which the effect starts.</source>
        <translation>Die Stelle in der Playlist, an der der Effekt beginnt.</translation>
    </message>
    <message>
        <source>The point that is placed and turned: the file&apos;s own zero, or the middle of the mesh&apos;s underside, which stands it on the ground.</source>
        <translation>Der Punkt, der platziert und gedreht wird: der Nullpunkt der Datei oder die Mitte der Unterseite des Meshes, womit es auf dem Boden steht.</translation>
    </message>
    <message>
        <source>The point.</source>
        <translation>Der Punkt.</translation>
    </message>
    <message>
        <source>The pressure solve stops when this share of the divergence is left, and the viscosity solve at this share of the momentum.</source>
        <translation>Die Druckberechnung stoppt, wenn dieser Anteil der Divergenz übrig ist, die Viskositätsberechnung bei diesem Anteil des Impulses.</translation>
    </message>
    <message>
        <source>The push along x and y.</source>
        <translation>Der Schub entlang x und y.</translation>
    </message>
    <message>
        <source>The push along x, y and z, where y is up.</source>
        <translation>Der Schub entlang x, y und z, wobei y nach oben zeigt.</translation>
    </message>
    <message>
        <source>The push at full level.</source>
        <translation>Der Schub bei vollem Pegel.</translation>
    </message>
    <message>
        <source>The push at full level: outwards, or below zero inwards.</source>
        <translation>Der Schub bei vollem Pegel: nach außen, unter null nach innen.</translation>
    </message>
    <message>
        <source>The push ends at this share of the speed of the pond&apos;s longest waves.</source>
        <translation>Der Schub endet bei diesem Anteil des Tempos der längsten Wellen im Teich.</translation>
    </message>
    <message>
        <source>The push there. Above zero it turns anticlockwise.</source>
        <translation>Der Schub an dieser Stelle. Über null dreht er gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The push. Above zero it turns anticlockwise as seen from above.</source>
        <translation>Der Schub. Über null dreht er von oben gesehen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The reading at each place.</source>
        <translation>Der Messwert an jedem Ort.</translation>
    </message>
    <message>
        <source>The rectangle and its grids.</source>
        <translation>Das Rechteck und seine Gitter.</translation>
    </message>
    <message>
        <source>The rectangle of liquid, with a coarse grid for its motion and a fine one for its light. Positions are metres from its lower left corner.</source>
        <translation>Das Rechteck aus Flüssigkeit, mit einem groben Gitter für die Bewegung und einem feinen für das Licht. Positionen zählen in Metern ab der linken unteren Ecke.</translation>
    </message>
    <message>
        <source>The refractive index at 588 nm, as handbooks list it.</source>
        <translation>Der Brechungsindex bei 588 nm, wie ihn Handbücher angeben.</translation>
    </message>
    <message>
        <source>The result.</source>
        <translation>Das Ergebnis.</translation>
    </message>
    <message>
        <source>The rise for each metre inland.</source>
        <translation>Der Anstieg pro Meter landeinwärts.</translation>
    </message>
    <message>
        <source>The rise over which the fog thins to about a third.</source>
        <translation>Die Höhe, über die der Nebel auf etwa ein Drittel abnimmt.</translation>
    </message>
    <message>
        <source>The same CSV kept in the preset itself, as recorded strokes are. It plays when no file is named.</source>
        <translation>Dasselbe CSV, im Preset selbst gespeichert wie aufgenommene Striche. Es wird abgespielt, wenn keine Datei angegeben ist.</translation>
    </message>
    <message>
        <source>The same as its input.</source>
        <translation>Dasselbe wie am Eingang.</translation>
    </message>
    <message>
        <source>The same for a fall.</source>
        <translation>Dasselbe für einen Abfall.</translation>
    </message>
    <message>
        <source>The same for the bottom and top edges. A floor is a wall below and open above.</source>
        <translation>Dasselbe für den unteren und oberen Rand. Ein Boden ist unten eine Wand und oben offen.</translation>
    </message>
    <message>
        <source>The same inside the reservoir.</source>
        <translation>Dasselbe innerhalb des Reservoirs.</translation>
    </message>
    <message>
        <source>The same liquid, with its light.</source>
        <translation>Dieselbe Flüssigkeit, mit ihrem Licht.</translation>
    </message>
    <message>
        <source>The same liquid, with its specks.</source>
        <translation>Dieselbe Flüssigkeit, mit ihren Teilchen.</translation>
    </message>
    <message>
        <source>The second shape.</source>
        <translation>Die zweite Form.</translation>
    </message>
    <message>
        <source>The second value.</source>
        <translation>Der zweite Wert.</translation>
    </message>
    <message>
        <source>The section of a mesh at a height. What lies under an open sheet counts as solid.</source>
        <translation>Der Schnitt durch ein Mesh in einer Höhe. Was unter einer offenen Fläche liegt, gilt als fest.</translation>
    </message>
    <message>
        <source>The shape in a picture: its opaque part, or its bright part if all of it is opaque.</source>
        <translation>Die Form in einem Bild: sein deckender Teil oder, wenn alles deckend ist, sein heller Teil.</translation>
    </message>
    <message>
        <source>The shape of the mapping, from 0 to 1 each way.</source>
        <translation>Die Form der Abbildung, in beiden Richtungen von 0 bis 1.</translation>
    </message>
    <message>
        <source>The shape.</source>
        <translation>Die Form.</translation>
    </message>
    <message>
        <source>The share of a finer jitter.</source>
        <translation>Der Anteil eines feineren Zitterns.</translation>
    </message>
    <message>
        <source>The share of a loop over which its end melts into its start. Use 0 for an effect that already repeats.</source>
        <translation>Der Anteil einer Schleife, über den ihr Ende in den Anfang übergeht. Verwenden Sie 0 für einen Effekt, der sich schon wiederholt.</translation>
    </message>
    <message>
        <source>The share of dye texels that wink.</source>
        <translation>Der Anteil der Farbstoff-Texel, die aufblinken.</translation>
    </message>
    <message>
        <source>The share of its own velocity that a particle keeps each 1/60 s. 1 is pure FLIP, which splashes and never calms. 0 is pure PIC, which is smooth and dull. Viscosity takes its own share.</source>
        <translation>Der Anteil der eigenen Geschwindigkeit, den ein Partikel je 1/60 s behält. 1 ist reines FLIP, das spritzt und sich nie beruhigt. 0 ist reines PIC, das glatt und träge ist. Die Viskosität nimmt ihren eigenen Anteil.</translation>
    </message>
    <message>
        <source>The share of its own velocity that a particle keeps each 1/60 s. It takes the rest from its neighbours, so less is calmer and smoother. A thick liquid has its viscosity instead.</source>
        <translation>Der Anteil der eigenen Geschwindigkeit, den ein Partikel je 1/60 s behält. Den Rest übernimmt es von seinen Nachbarn, weniger ist also ruhiger und glatter. Bei einer zähen Flüssigkeit wirkt stattdessen die Viskosität.</translation>
    </message>
    <message>
        <source>The share of light mirrored head on: 0.02 for water.</source>
        <translation>Der Anteil des Lichts, der bei senkrechtem Einfall gespiegelt wird: 0.02 für Wasser.</translation>
    </message>
    <message>
        <source>The share of light that a metre of air scatters, at the floor. Shadows show in it as shafts.</source>
        <translation>Der Anteil des Lichts, den ein Meter Luft am Boden streut. Schatten zeigen sich darin als Strahlen.</translation>
    </message>
    <message>
        <source>The share of light that it mirrors straight back. Polished stone gives 0.04.</source>
        <translation>Der Anteil des Lichts, den er gerade zurückspiegelt. Polierter Stein ergibt 0.04.</translation>
    </message>
    <message>
        <source>The share of light that the lens spreads into a glow.</source>
        <translation>Der Anteil des Lichts, den das Objektiv zu einem Schein streut.</translation>
    </message>
    <message>
        <source>The share of places that are lit at full level.</source>
        <translation>Der Anteil der Orte, die bei vollem Pegel leuchten.</translation>
    </message>
    <message>
        <source>The share of the box that emitters can add to the starting liquid. Then they wait for a drain.</source>
        <translation>Der Anteil der Box, den Emitter zur anfänglichen Flüssigkeit hinzufügen können. Danach warten sie auf einen Abfluss.</translation>
    </message>
    <message>
        <source>The share of the depth over which the push falls to 37%.</source>
        <translation>Der Anteil der Tiefe, über den der Schub auf 37% fällt.</translation>
    </message>
    <message>
        <source>The share of the domain, along each open edge, in which waves die away. A wider one swallows longer waves.</source>
        <translation>Der Anteil der Domain entlang jedes offenen Rands, in dem Wellen abklingen. Ein breiterer schluckt längere Wellen.</translation>
    </message>
    <message>
        <source>The share of the path that is lit.</source>
        <translation>Der Anteil des Pfads, der leuchtet.</translation>
    </message>
    <message>
        <source>The share of the width and of the height over which the effect fades out at each edge.</source>
        <translation>Der Anteil der Breite und der Höhe, über den der Effekt an jedem Rand ausblendet.</translation>
    </message>
    <message>
        <source>The shear modulus with which a liquid of particles springs back: 0 for honey, 400 for slime.</source>
        <translation>Der Schubmodul, mit dem eine Partikelflüssigkeit zurückfedert: 0 für Honig, 400 für Schleim.</translation>
    </message>
    <message>
        <source>The side of its tiles. At 0 it is one slab.</source>
        <translation>Die Kantenlänge seiner Fliesen. Bei 0 ist er eine einzige Platte.</translation>
    </message>
    <message>
        <source>The size of each hollow. It is never less than a cell and a half.</source>
        <translation>Die Größe jeder Mulde. Sie ist nie kleiner als anderthalb Zellen.</translation>
    </message>
    <message>
        <source>The size of that noise.</source>
        <translation>Die Größe dieses Rauschens.</translation>
    </message>
    <message>
        <source>The size of the contact.</source>
        <translation>Die Größe des Kontakts.</translation>
    </message>
    <message>
        <source>The size of the holes in shallow water&apos;s foam.</source>
        <translation>Die Größe der Löcher im Schaum von Flachwasser.</translation>
    </message>
    <message>
        <source>The size of the hollow. It is never less than a cell and a half.</source>
        <translation>Die Größe der Mulde. Sie ist nie kleiner als anderthalb Zellen.</translation>
    </message>
    <message>
        <source>The size of those patches.</source>
        <translation>Die Größe dieser Flecken.</translation>
    </message>
    <message>
        <source>The sky at the horizon, and the haze.</source>
        <translation>Der Himmel am Horizont und der Dunst.</translation>
    </message>
    <message>
        <source>The sky overhead.</source>
        <translation>Der Himmel im Zenit.</translation>
    </message>
    <message>
        <source>The slope of the Look&apos;s height, or of a free surface, in each frame.</source>
        <translation>Die Steigung der Look-Höhe oder einer freien Oberfläche in jedem Frame.</translation>
    </message>
    <message>
        <source>The smoothed value.</source>
        <translation>Der geglättete Wert.</translation>
    </message>
    <message>
        <source>The speed at the ramp&apos;s right end.</source>
        <translation>Das Tempo am rechten Ende des Verlaufs.</translation>
    </message>
    <message>
        <source>The speed of t_rate, a clock for the code that wraps round at 256.</source>
        <translation>Das Tempo von t_rate, einer Uhr für den Code, die bei 256 von vorn beginnt.</translation>
    </message>
    <message>
        <source>The steepness of drawn ripples, for what the grid is too coarse to solve. They cast no caustics.</source>
        <translation>Die Steilheit gezeichneter Kräuselwellen, für das, wofür das Gitter zu grob ist. Sie werfen keine Kaustiken.</translation>
    </message>
    <message>
        <source>The steepness of waves, drifts or lumps.</source>
        <translation>Die Steilheit von Wellen, Verwehungen oder Klumpen.</translation>
    </message>
    <message>
        <source>The stone of a basin&apos;s deck, and of the solver&apos;s obstacles.</source>
        <translation>Der Stein des Beckenrands und der Hindernisse des Solvers.</translation>
    </message>
    <message>
        <source>The strength of a second, shorter wave that crosses the first.</source>
        <translation>Die Stärke einer zweiten, kürzeren Welle, die die erste kreuzt.</translation>
    </message>
    <message>
        <source>The stress at which they flash fully.</source>
        <translation>Die Spannung, bei der sie voll aufblitzen.</translation>
    </message>
    <message>
        <source>The stress below which cells stay dark. Lingulodinium polyedra needs about 0.3 Pa.</source>
        <translation>Die Spannung, unter der Zellen dunkel bleiben. Lingulodinium polyedra braucht etwa 0.3 Pa.</translation>
    </message>
    <message>
        <source>The stress that builds for each metre that a contact travels, as Stokes drag grows with speed.</source>
        <translation>Die Spannung, die sich mit jedem Meter aufbaut, den ein Kontakt zurücklegt, so wie die Stokes-Reibung mit dem Tempo wächst.</translation>
    </message>
    <message>
        <source>The stress that it puts on Glow&apos;s cells.</source>
        <translation>Die Spannung, die er auf die Zellen des Nodes „Leuchten“ ausübt.</translation>
    </message>
    <message>
        <source>The sun or the moon and the sky around it, drawn or taken from an HDR panorama.</source>
        <translation>Sonne oder Mond und der Himmel ringsum, gezeichnet oder aus einem HDR-Panorama.</translation>
    </message>
    <message>
        <source>The surface of a pool of even depth, stirred by contacts and disturbances.</source>
        <translation>Die Oberfläche eines gleichmäßig tiefen Pools, aufgerührt von Kontakten und Störungen.</translation>
    </message>
    <message>
        <source>The surface where nothing is happening.</source>
        <translation>Die Oberfläche, wo nichts geschieht.</translation>
    </message>
    <message>
        <source>The surface&apos;s height and velocity, and the liquid.</source>
        <translation>Höhe und Geschwindigkeit der Oberfläche sowie die Flüssigkeit.</translation>
    </message>
    <message>
        <source>The surface&apos;s velocity, shear and curl.</source>
        <translation>Geschwindigkeit, Scherung und Curl der Oberfläche.</translation>
    </message>
    <message>
        <source>The surface, and the liquid under it.</source>
        <translation>Die Oberfläche und die Flüssigkeit darunter.</translation>
    </message>
    <message>
        <source>The surface, the bed and the foam.</source>
        <translation>Die Oberfläche, der Grund und der Schaum.</translation>
    </message>
    <message>
        <source>The time between drops. At 0 there is only one.</source>
        <translation>Die Zeit zwischen Tropfen. Bei 0 fällt nur einer.</translation>
    </message>
    <message>
        <source>The time from one crest to the next.</source>
        <translation>Die Zeit von einem Kamm zum nächsten.</translation>
    </message>
    <message>
        <source>The time in which a band covers 63% of a rise.</source>
        <translation>Die Zeit, in der ein Band 63% eines Anstiegs zurücklegt.</translation>
    </message>
    <message>
        <source>The time in which a bared bed loses two thirds of its wetness.</source>
        <translation>Die Zeit, in der freigelegter Grund zwei Drittel seiner Nässe verliert.</translation>
    </message>
    <message>
        <source>The time in which foam fades to a third.</source>
        <translation>Die Zeit, in der Schaum auf ein Drittel abklingt.</translation>
    </message>
    <message>
        <source>The time in which it covers 63% of a rise.</source>
        <translation>Die Zeit, in der sie 63% eines Anstiegs zurücklegt.</translation>
    </message>
    <message>
        <source>The turns that each substep takes to restore the density. More make the liquid less springy.</source>
        <translation>Die Durchläufe, mit denen jeder Teilschritt die Dichte wiederherstellt. Mit mehr federt die Flüssigkeit weniger.</translation>
    </message>
    <message>
        <source>The typical length of a ripple. Those shorter than three cells are left out.</source>
        <translation>Die typische Länge einer Kräuselwelle. Solche unter drei Zellen entfallen.</translation>
    </message>
    <message>
        <source>The typical push at full level.</source>
        <translation>Der typische Schub bei vollem Pegel.</translation>
    </message>
    <message>
        <source>The typical push.</source>
        <translation>Der typische Schub.</translation>
    </message>
    <message>
        <source>The typical slope of spectral waves once they settle under a damping of 0.3 /s. Four times the damping halves it.</source>
        <translation>Die typische Steigung spektraler Wellen, sobald sie sich bei einer Dämpfung von 0.3 /s eingependelt haben. Vierfache Dämpfung halbiert sie.</translation>
    </message>
    <message>
        <source>The value now.</source>
        <translation>Der aktuelle Wert.</translation>
    </message>
    <message>
        <source>The value that sets it off.</source>
        <translation>Der Wert, der den Impuls auslöst.</translation>
    </message>
    <message>
        <source>The value to follow.</source>
        <translation>Der Wert, dem gefolgt wird.</translation>
    </message>
    <message>
        <source>The value to map.</source>
        <translation>Der abzubildende Wert.</translation>
    </message>
    <message>
        <source>The value to watch.</source>
        <translation>Der zu überwachende Wert.</translation>
    </message>
    <message>
        <source>The value.</source>
        <translation>Der Wert.</translation>
    </message>
    <message>
        <source>The wavelength towards which strong flashes shift. Dinoflagellates peak at 474 to 480 nm.</source>
        <translation>Die Wellenlänge, zu der sich starke Blitze verschieben. Der Peak von Dinoflagellaten liegt bei 474 bis 480 nm.</translation>
    </message>
    <message>
        <source>The wavenumber along x. At 0 the pattern is a plain shear wave.</source>
        <translation>Die Wellenzahl entlang x. Bei 0 ist das Muster eine reine Scherwelle.</translation>
    </message>
    <message>
        <source>The wavenumber along y.</source>
        <translation>Die Wellenzahl entlang y.</translation>
    </message>
    <message>
        <source>The way inland, anticlockwise from x.</source>
        <translation>Die Richtung landeinwärts, von x aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The width and height of each file of a sequence.</source>
        <translation>Breite und Höhe jeder Datei einer Sequenz.</translation>
    </message>
    <message>
        <source>The width and height of the rectangle that it covers.</source>
        <translation>Breite und Höhe des Rechtecks, das sie bedeckt.</translation>
    </message>
    <message>
        <source>The width of a gust.</source>
        <translation>Die Breite einer Böe.</translation>
    </message>
    <message>
        <source>The width of a sparkle.</source>
        <translation>Die Breite eines Funkelpunkts.</translation>
    </message>
    <message>
        <source>The width of a stroke, as a share of the height.</source>
        <translation>Die Breite eines Strichs, als Anteil der Höhe.</translation>
    </message>
    <message>
        <source>The width of a tile, a ridge of sand, a pebble or a plank.</source>
        <translation>Die Breite einer Fliese, einer Sandrippel, eines Kiesels oder einer Planke.</translation>
    </message>
    <message>
        <source>The width of an eddy, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>Die Breite eines Wirbels, als Anteil der Strecke von der Teichmitte zum Ufer.</translation>
    </message>
    <message>
        <source>The width of an eddy.</source>
        <translation>Die Breite eines Wirbels.</translation>
    </message>
    <message>
        <source>The width of its bank.</source>
        <translation>Die Breite der Böschung.</translation>
    </message>
    <message>
        <source>The width of its edge.</source>
        <translation>Die Breite des Rands.</translation>
    </message>
    <message>
        <source>The width of one tile.</source>
        <translation>Die Breite einer Kachel.</translation>
    </message>
    <message>
        <source>The width of the lens. A wider one blurs what is nearer or farther than the target.</source>
        <translation>Die Öffnung des Objektivs. Eine größere macht unscharf, was näher oder ferner als das Ziel liegt.</translation>
    </message>
    <message>
        <source>The width over which the effect fades out at the domain&apos;s edges.</source>
        <translation>Die Breite, über die der Effekt an den Rändern der Domain ausblendet.</translation>
    </message>
    <message>
        <source>The world&apos;s y at which it is cut.</source>
        <translation>Das Welt-y, bei dem es geschnitten wird.</translation>
    </message>
    <message>
        <source>The world&apos;s y of the surface. A mesh that is wholly above or below it makes no contact.</source>
        <translation>Das Welt-y der Oberfläche. Ein Mesh, das ganz darüber oder darunter liegt, erzeugt keinen Kontakt.</translation>
    </message>
    <message>
        <source>The world&apos;s y of the surface.</source>
        <translation>Das Welt-y der Oberfläche.</translation>
    </message>
    <message>
        <source>Their colour in air.</source>
        <translation>Ihre Farbe an der Luft.</translation>
    </message>
    <message>
        <source>Their mean height.</source>
        <translation>Ihre mittlere Höhe.</translation>
    </message>
    <message>
        <source>Their width.</source>
        <translation>Ihre Breite.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Throws up a tall jet and a crown of lesser ones, at the very loudest moments.</source>
        <translation>Wirft in den allerlautesten Momenten einen hohen Strahl und eine Krone kleinerer empor.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>To high</source>
        <translation>Ausgang hoch</translation>
    </message>
    <message>
        <source>To its outer edge.</source>
        <translation>Bis zum äußeren Rand.</translation>
    </message>
    <message>
        <source>To low</source>
        <translation>Ausgang niedrig</translation>
    </message>
    <message>
        <source>To the front.</source>
        <translation>Nach vorn.</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>Nach rechts.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Toluene</source>
        <translation>Toluol</translation>
    </message>
    <message>
        <source>Top depth</source>
        <translation>Höchsttiefe</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Track</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>Trapped air</source>
        <translation>Lufteinschluss</translation>
    </message>
    <message>
        <source>Treble bottom</source>
        <translation>Höhen ab</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Tuned is the faster on a desktop GPU. Reference needs no shared memory and only 256 threads a group.</source>
        <translation>Optimiert ist auf einer Desktop-GPU schneller. Referenz braucht kein Shared Memory und nur 256 Threads pro Gruppe.</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>Turbulenz</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Turns it about z, then x, then y. Gravity still points down the world&apos;s y.</source>
        <translation>Dreht sie um z, dann x, dann y. Die Schwerkraft zeigt weiter entlang der Welt-y-Achse nach unten.</translation>
    </message>
    <message>
        <source>Turns it about z, then x, then y.</source>
        <translation>Dreht es um z, dann x, dann y.</translation>
    </message>
    <message>
        <source>Turns it anticlockwise.</source>
        <translation>Dreht gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Turns soft clouds into thin veins.</source>
        <translation>Macht aus weichen Wolken dünne Adern.</translation>
    </message>
    <message>
        <source>Turns the camera around its target.</source>
        <translation>Dreht die Kamera um ihr Ziel.</translation>
    </message>
    <message>
        <source>Turns the picture to the right.</source>
        <translation>Dreht das Bild nach rechts.</translation>
    </message>
    <message>
        <source>Turns the solved pressure into pascals. It does not change the motion.</source>
        <translation>Rechnet den ermittelten Druck in Pascal um. Die Bewegung ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Two feet that wade or step along a path.</source>
        <translation>Zwei Füße, die einen Pfad entlang waten oder schreiten.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Unity vector field</source>
        <translation>Unity-Vektorfeld</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Unreal vector field</source>
        <translation>Unreal-Vektorfeld</translation>
    </message>
    <message>
        <source>Unreal</source>
        <translation>Unreal</translation>
    </message>
    <message>
        <source>Up to four channels for one more texture, such as: motion.r, motion.g, heat, composite.a</source>
        <translation>Bis zu vier Kanäle für eine weitere Textur, etwa: motion.r, motion.g, heat, composite.a</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Up.</source>
        <translation>Nach oben.</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <source>Vector 3D</source>
        <translation>Vektor 3D</translation>
    </message>
    <message>
        <source>Vector green</source>
        <translation>Vektor-Grün</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Vectors along the longest side of a vector field. One of particles is no finer than their box.</source>
        <translation>Vektoren entlang der längsten Seite eines Vektorfelds. Eines aus Partikeln ist nicht feiner als deren Box.</translation>
    </message>
    <message>
        <source>Velocity in red and green, depth in blue, and coverage in alpha.</source>
        <translation>Geschwindigkeit in Rot und Grün, Tiefe in Blau und Deckung in Alpha.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Velocity, shear and curl.</source>
        <translation>Geschwindigkeit, Scherung und Curl.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Viscosity gain</source>
        <translation>Viskositätsfaktor</translation>
    </message>
    <message>
        <source>Viscosity turns</source>
        <translation>Visk.-Durchläufe</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Voices and melody.</source>
        <translation>Stimmen und Melodie.</translation>
    </message>
    <message>
        <source>Volume correction</source>
        <translation>Volumenkorrektur</translation>
    </message>
    <message>
        <source>Vortex grid</source>
        <translation>Wirbelgitter</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>WAV, FLAC, Ogg or MP3 files, which play in turn. Without one, every band is 0.</source>
        <translation>WAV-, FLAC-, Ogg- oder MP3-Dateien, die nacheinander abgespielt werden. Ohne Datei ist jedes Band 0.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Wanderer</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>Wandreibung</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls and a deck around the domain, or ground and liquid that go on to the horizon.</source>
        <translation>Wände und ein Beckenrand rund um die Domain oder Boden und Flüssigkeit bis zum Horizont.</translation>
    </message>
    <message>
        <source>Walls that no liquid passes.</source>
        <translation>Wände, die keine Flüssigkeit durchlassen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Warmstart</translation>
    </message>
    <message>
        <source>Warm zones</source>
        <translation>Warme Zonen</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>Water is poured into a tumbler, and drags bubbles down with it.</source>
        <translation>Wasser wird in ein Glas gegossen und reißt Blasen mit hinab.</translation>
    </message>
    <message>
        <source>Water maps</source>
        <translation>Wasser-Maps</translation>
    </message>
    <message>
        <source>Water view</source>
        <translation>Wasseransicht</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Wave maker</source>
        <translation>Wellenerzeuger</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>Wavenumber x</source>
        <translation>Wellenzahl x</translation>
    </message>
    <message>
        <source>Wavenumber y</source>
        <translation>Wellenzahl y</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Strichstärke</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>What a length of 1 in the file stands for.</source>
        <translation>Wofür eine Länge von 1 in der Datei steht.</translation>
    </message>
    <message>
        <source>What absorption leaves of white light after the depth below.</source>
        <translation>Was die Absorption nach der unten angegebenen Tiefe von weißem Licht übrig lässt.</translation>
    </message>
    <message>
        <source>What becomes of liquid that lands outside its container, below the level. Returning it keeps a pond full for good.</source>
        <translation>Was aus Flüssigkeit wird, die außerhalb ihres Behälters unter dem Pegel landet. Zurückführen hält einen Teich dauerhaft voll.</translation>
    </message>
    <message>
        <source>What both must exceed.</source>
        <translation>Was beide überschreiten müssen.</translation>
    </message>
    <message>
        <source>What shapes the surface, for parallax and lighting: the dye, the shear, or imprints with dye heaped around them.</source>
        <translation>Was die Oberfläche für Parallaxe und Beleuchtung formt: der Farbstoff, die Scherung oder Abdrücke mit ringsum aufgehäuftem Farbstoff.</translation>
    </message>
    <message>
        <source>What the bed and a basin&apos;s walls are made of.</source>
        <translation>Woraus der Grund und die Wände eines Beckens bestehen.</translation>
    </message>
    <message>
        <source>What the camera sees.</source>
        <translation>Was die Kamera sieht.</translation>
    </message>
    <message>
        <source>What the export dialog writes. The command line has --target.</source>
        <translation>Was der Exportdialog schreibt. Die Kommandozeile hat dafür --target.</translation>
    </message>
    <message>
        <source>What the left and right edges do: hold the liquid in, let it through, or join each other.</source>
        <translation>Was der linke und der rechte Rand tun: die Flüssigkeit halten, sie durchlassen oder aneinander anschließen.</translation>
    </message>
    <message>
        <source>What the level must exceed.</source>
        <translation>Was der Pegel überschreiten muss.</translation>
    </message>
    <message>
        <source>What to bake: composite is the effect alone with its alpha, beauty is the camera&apos;s view, and any other buffer is data.</source>
        <translation>Was gebakt wird: composite ist der Effekt allein mit seinem Alpha, beauty ist die Kamerasicht, und jeder andere Puffer enthält Daten.</translation>
    </message>
    <message>
        <source>What to do with A and B. Where that has no answer, the result is 0.</source>
        <translation>Was mit A und B geschieht. Wo das keine Lösung hat, ist das Ergebnis 0.</translation>
    </message>
    <message>
        <source>What to do with A and B. With A alone, &quot;invert&quot; swaps inside and outside.</source>
        <translation>Was mit A und B geschieht. Mit A allein vertauscht „Invertieren“ innen und außen.</translation>
    </message>
    <message>
        <source>When it opens.</source>
        <translation>Wann geöffnet wird.</translation>
    </message>
    <message>
        <source>When it switches on.</source>
        <translation>Wann er sich einschaltet.</translation>
    </message>
    <message>
        <source>When the first one falls.</source>
        <translation>Wann der erste fällt.</translation>
    </message>
    <message>
        <source>Where drops land. Unwired, it rains everywhere.</source>
        <translation>Wo Tropfen landen. Ohne Verbindung regnet es überall.</translation>
    </message>
    <message>
        <source>Where in the gradient, from 0 to 1.</source>
        <translation>Die Stelle im Verlauf, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Where it blows. Unwired, it blows everywhere.</source>
        <translation>Wo sie weht. Ohne Verbindung weht sie überall.</translation>
    </message>
    <message>
        <source>Where it emits. Unwired, it emits everywhere.</source>
        <translation>Wo er emittiert. Ohne Verbindung emittiert er überall.</translation>
    </message>
    <message>
        <source>Where it falls.</source>
        <translation>Wohin er fällt.</translation>
    </message>
    <message>
        <source>Where it is strongest.</source>
        <translation>Wo die Kraft am stärksten ist.</translation>
    </message>
    <message>
        <source>Where it is.</source>
        <translation>Wo es sich befindet.</translation>
    </message>
    <message>
        <source>Where it lies.</source>
        <translation>Wo es liegt.</translation>
    </message>
    <message>
        <source>Where it points. Its length does not matter, and zero points down.</source>
        <translation>Wohin sie zeigt. Die Länge spielt keine Rolle, und null zeigt nach unten.</translation>
    </message>
    <message>
        <source>Where it runs to at first, anticlockwise from x as seen from above. At full level it veers 11° a second.</source>
        <translation>Wohin sie anfangs läuft, von oben gesehen von x aus gegen den Uhrzeigersinn. Bei vollem Pegel dreht sie um 11° pro Sekunde.</translation>
    </message>
    <message>
        <source>Where it works.</source>
        <translation>Wo er wirkt.</translation>
    </message>
    <message>
        <source>Where its origin lies.</source>
        <translation>Wo sein Ursprung liegt.</translation>
    </message>
    <message>
        <source>Where on the loop it begins, as a fraction of the length.</source>
        <translation>Wo auf der Schleife es beginnt, als Bruchteil der Länge.</translation>
    </message>
    <message>
        <source>Where the bass ends and the mids begin.</source>
        <translation>Wo der Bass endet und die Mitten beginnen.</translation>
    </message>
    <message>
        <source>Where the floor lies, and the fog is thickest.</source>
        <translation>Wo der Boden liegt und der Nebel am dichtesten ist.</translation>
    </message>
    <message>
        <source>Where the map lies.</source>
        <translation>Wo die Map liegt.</translation>
    </message>
    <message>
        <source>Where the mids end and the treble begins.</source>
        <translation>Wo die Mitten enden und die Höhen beginnen.</translation>
    </message>
    <message>
        <source>Where the push is strongest, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>Wo der Schub am stärksten ist, als Anteil der Strecke von der Teichmitte zum Ufer.</translation>
    </message>
    <message>
        <source>Where the push is strongest.</source>
        <translation>Wo der Schub am stärksten ist.</translation>
    </message>
    <message>
        <source>Where they cut it, from one face of the box to the other.</source>
        <translation>Wo sie schneiden, von einer Seite der Box zur anderen.</translation>
    </message>
    <message>
        <source>Whether the liquid lies inside the meshes or all round them. Auto takes a mesh that can hold liquid for a vessel.</source>
        <translation>Ob die Flüssigkeit in den Meshes oder rings um sie liegt. Auto wertet ein Mesh, das Flüssigkeit halten kann, als Gefäß.</translation>
    </message>
    <message>
        <source>Which way green points in motion vectors and the flow map, if not the target&apos;s way.</source>
        <translation>Wohin Grün in Bewegungsvektoren und der Flow-Map zeigt, falls anders als beim Ziel.</translation>
    </message>
    <message>
        <source>Which way green points in the normal map, if not the target&apos;s way.</source>
        <translation>Wohin Grün in der Normal-Map zeigt, falls anders als beim Ziel.</translation>
    </message>
    <message>
        <source>Which way is up, anticlockwise from the x axis.</source>
        <translation>Wo oben ist, von der x-Achse aus gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>Whitewater</translation>
    </message>
    <message>
        <source>Width and height. The shorter side snaps to a whole number of flow cells.</source>
        <translation>Breite und Höhe. Die kürzere Seite rastet auf eine ganze Zahl von Strömungszellen ein.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Wind 3D</source>
        <translation>Wind 3D</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s bass here. At 0 the node does nothing.</source>
        <translation>Verbinden Sie hier den Bass eines Audio-Nodes. Bei 0 tut der Node nichts.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s bass here. It fires only while the bass and one more band are strong.</source>
        <translation>Verbinden Sie hier den Bass eines Audio-Nodes. Der Node löst nur aus, solange der Bass und ein weiteres Band stark sind.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s energy here. At 0 the node does nothing.</source>
        <translation>Verbinden Sie hier die Energie eines Audio-Nodes. Bei 0 tut der Node nichts.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s mids here. At 0 the node does nothing.</source>
        <translation>Verbinden Sie hier die Mitten eines Audio-Nodes. Bei 0 tut der Node nichts.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s mids here. It fires only while the bass and one more band are strong.</source>
        <translation>Verbinden Sie hier die Mitten eines Audio-Nodes. Der Node löst nur aus, solange der Bass und ein weiteres Band stark sind.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s treble here. At 0 the node does nothing.</source>
        <translation>Verbinden Sie hier die Höhen eines Audio-Nodes. Bei 0 tut der Node nichts.</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s treble here. It fires only while the bass and one more band are strong.</source>
        <translation>Verbinden Sie hier die Höhen eines Audio-Nodes. Der Node löst nur aus, solange der Bass und ein weiteres Band stark sind.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umlaufend</translation>
    </message>
    <message>
        <source>Writes each colour ramp as a texture, and as a CSV curve.</source>
        <translation>Schreibt jeden Farbverlauf als Textur und als CSV-Kurve.</translation>
    </message>
    <message>
        <source>Writes the mean velocity as a .vf file, in Unity&apos;s axes and metres.</source>
        <translation>Schreibt die mittlere Geschwindigkeit als .vf-Datei, in den Achsen von Unity und in Metern.</translation>
    </message>
    <message>
        <source>Writes the mean velocity as an .fga file, in Unreal&apos;s axes and centimetres.</source>
        <translation>Schreibt die mittlere Geschwindigkeit als .fga-Datei, in den Achsen von Unreal und in Zentimetern.</translation>
    </message>
    <message>
        <source>X and Y together.</source>
        <translation>X und Y zusammen.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>X, Y and Z together.</source>
        <translation>X, Y und Z zusammen.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Schwenk</translation>
    </message>
    <message>
        <source>Your GLSL</source>
        <translation>Eigenes GLSL</translation>
    </message>
    <message>
        <source>Your own GLSL, for a liquid of particles. &quot;parcel&quot; has the position and velocity in hand, and the middle, reach and depth of the pond.</source>
        <translation>Ihr eigenes GLSL für eine Partikelflüssigkeit. „parcel“ enthält die jeweilige Position und Geschwindigkeit sowie Mitte, Radius und Tiefe des Teichs.</translation>
    </message>
    <message>
        <source>Your own GLSL. Give evaluate() the parameter &quot;Site at&quot;, and the value can vary from place to place.</source>
        <translation>Ihr eigenes GLSL. Geben Sie evaluate() den Parameter „Site at“, dann kann der Wert von Ort zu Ort variieren.</translation>
    </message>
    <message>
        <source>Your own GLSL. Its parameter &quot;at&quot; has the position, velocity and heat of the place in hand.</source>
        <translation>Ihr eigenes GLSL. Sein Parameter „at“ enthält Position, Geschwindigkeit und Wärme des jeweiligen Orts.</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Zenith colour</source>
        <translation>Zenitfarbe</translation>
    </message>
    <message>
        <source>accelerate</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>advect dye</source>
        <translation>Farbstoffadvektion</translation>
    </message>
    <message>
        <source>advect velocity</source>
        <translation>Geschwindigkeitsadvektion</translation>
    </message>
    <message>
        <source>viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>Warmstart</translation>
    </message>
    <message>
        <source>bake</source>
        <translation>Baken</translation>
    </message>
    <message>
        <source>bed and sources</source>
        <translation>Grund und Quellen</translation>
    </message>
    <message>
        <source>bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>cast light</source>
        <translation>Licht werfen</translation>
    </message>
    <message>
        <source>caustics</source>
        <translation>Kaustiken</translation>
    </message>
    <message>
        <source>clamps</source>
        <translation>Begrenzungen</translation>
    </message>
    <message>
        <source>compose</source>
        <translation>Zusammensetzen</translation>
    </message>
    <message>
        <source>confinement</source>
        <translation>Wirbelerhaltung</translation>
    </message>
    <message>
        <source>contact density</source>
        <translation>Kontaktdichte</translation>
    </message>
    <message>
        <source>emit</source>
        <translation>Emittieren</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>curl</source>
        <translation>Curl</translation>
    </message>
    <message>
        <source>density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>disturb</source>
        <translation>Stören</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>Abfließen</translation>
    </message>
    <message>
        <source>evolve</source>
        <translation>Fortschreiben</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>flow along x</source>
        <translation>Strömung entlang x</translation>
    </message>
    <message>
        <source>flow along y</source>
        <translation>Strömung entlang y</translation>
    </message>
    <message>
        <source>foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>free ids</source>
        <translation>Freie IDs</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>health</source>
        <translation>Zustandsprüfung</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>inject</source>
        <translation>Einspeisen</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>landscape</source>
        <translation>Landschaft</translation>
    </message>
    <message>
        <source>lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>light particles</source>
        <translation>Partikel beleuchten</translation>
    </message>
    <message>
        <source>local flow</source>
        <translation>Lokale Strömung</translation>
    </message>
    <message>
        <source>long waves</source>
        <translation>Lange Wellen</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>mirror: compose</source>
        <translation>Spiegel: Zusammensetzen</translation>
    </message>
    <message>
        <source>mirror: fog</source>
        <translation>Spiegel: Nebel</translation>
    </message>
    <message>
        <source>mirror: glass</source>
        <translation>Spiegel: Glas</translation>
    </message>
    <message>
        <source>mirror: meshes</source>
        <translation>Spiegel: Meshes</translation>
    </message>
    <message>
        <source>mirror: particles</source>
        <translation>Spiegel: Partikel</translation>
    </message>
    <message>
        <source>mirror: shade</source>
        <translation>Spiegel: Schattieren</translation>
    </message>
    <message>
        <source>mirror: surface depth</source>
        <translation>Spiegel: Oberflächentiefe</translation>
    </message>
    <message>
        <source>mirror: surface finish</source>
        <translation>Spiegel: Oberflächenfinish</translation>
    </message>
    <message>
        <source>mirror: surface shading</source>
        <translation>Spiegel: Oberflächen-Shading</translation>
    </message>
    <message>
        <source>mirror: surface smoothing</source>
        <translation>Spiegel: Oberflächenglättung</translation>
    </message>
    <message>
        <source>mirror: surface sparks</source>
        <translation>Spiegel: Oberflächenfunken</translation>
    </message>
    <message>
        <source>mirror: surface whitewater</source>
        <translation>Spiegel: Oberflächen-Whitewater</translation>
    </message>
    <message>
        <source>move specks</source>
        <translation>Teilchen bewegen</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>paint contacts</source>
        <translation>Kontakte malen</translation>
    </message>
    <message>
        <source>particle shadows</source>
        <translation>Partikelschatten</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>place meshes</source>
        <translation>Meshes platzieren</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projizieren</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>return spills</source>
        <translation>Verschüttetes zurückführen</translation>
    </message>
    <message>
        <source>sdf</source>
        <translation>SDF</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>Schattieren</translation>
    </message>
    <message>
        <source>shading</source>
        <translation>Shading</translation>
    </message>
    <message>
        <source>shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>spawn specks</source>
        <translation>Teilchen erzeugen</translation>
    </message>
    <message>
        <source>spent_charge</source>
        <translation>Verbrauchte Ladung</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>stress</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>surface caustics</source>
        <translation>Oberflächenkaustiken</translation>
    </message>
    <message>
        <source>surface depth</source>
        <translation>Oberflächentiefe</translation>
    </message>
    <message>
        <source>surface finish</source>
        <translation>Oberflächenfinish</translation>
    </message>
    <message>
        <source>surface shading</source>
        <translation>Oberflächen-Shading</translation>
    </message>
    <message>
        <source>surface smoothing</source>
        <translation>Oberflächenglättung</translation>
    </message>
    <message>
        <source>surface sparks</source>
        <translation>Oberflächenfunken</translation>
    </message>
    <message>
        <source>surface tension</source>
        <translation>Oberflächenspannung</translation>
    </message>
    <message>
        <source>surface volume</source>
        <translation>Oberflächenvolumen</translation>
    </message>
    <message>
        <source>surface whitewater</source>
        <translation>Oberflächen-Whitewater</translation>
    </message>
    <message>
        <source>surface_depth</source>
        <translation>Oberflächentiefe</translation>
    </message>
    <message>
        <source>surface_normal</source>
        <translation>Oberflächennormale</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>Oberflächenspannung</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>to grid</source>
        <translation>Zum Gitter</translation>
    </message>
    <message>
        <source>to particles</source>
        <translation>Zu den Partikeln</translation>
    </message>
    <message>
        <source>tone curve</source>
        <translation>Tonwertkurve</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>Strahlverfolgung</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>transform back</source>
        <translation>Rücktransformation</translation>
    </message>
    <message>
        <source>trap air</source>
        <translation>Luft einschließen</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>volume correction</source>
        <translation>Volumenkorrektur</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>Whitewater</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Foot lift</source>
        <translation>Fußhub</translation>
    </message>
    <message>
        <source>Light spill</source>
        <translation>Streulicht</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>Lebende Zellen</translation>
    </message>
    <message>
        <source>MacCormack</source>
        <translation>MacCormack</translation>
    </message>
    <message>
        <source>Top colour</source>
        <translation>Farbe oben</translation>
    </message>
    <message>
        <source>Own light</source>
        <translation>Eigenlicht</translation>
    </message>
</context>
<context>
    <name>Nouns</name>
    <message>
        <source>array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>control</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>earlier case</source>
        <translation>früherer Fall</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>flipbook</source>
        <translation>Flipbook</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>node type</source>
        <translation>Node-Typ</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>set of particles</source>
        <translation>Partikelsatz</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Zeichenkette</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>tier</source>
        <translation>Qualitätsstufe</translation>
    </message>
    <message>
        <source>velocity field</source>
        <translation>Geschwindigkeitsfeld</translation>
    </message>
    <message>
        <source>absorption</source>
        <translation>Absorption</translation>
    </message>
    <message>
        <source>refractive index</source>
        <translation>Brechungsindex</translation>
    </message>
</context>
<context>
    <name>PlaylistEditor</name>
    <message>
        <source>The recordings play in turn  ·  Double-click to start at one</source>
        <translation>Die Aufnahmen laufen nacheinander  ·  Doppelklick startet bei einer</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Remove it from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Play it earlier</source>
        <translation>Früher abspielen</translation>
    </message>
    <message>
        <source>Play it later</source>
        <translation>Später abspielen</translation>
    </message>
    <message>
        <source>Start the effect at it</source>
        <translation>Effekt hier starten</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Recordings (*.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff);;All files (*)</source>
        <translation>Aufnahmen (*.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>start at recording</source>
        <translation>Bei Aufnahme starten</translation>
    </message>
</context>
<context>
    <name>RampEditor</name>
    <message>
        <source>at</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>Blend in linear light</source>
        <translation>In linearem Licht mischen</translation>
    </message>
    <message>
        <source>Blend in OKLab</source>
        <translation>In OKLab mischen</translation>
    </message>
    <message>
        <source>How this stop runs into the next. Linear light mixes as lamps do; OKLab looks even to the eye.</source>
        <translation>Wie dieser Farbstopp in den nächsten übergeht. Lineares Licht mischt sich wie Lampen; OKLab wirkt fürs Auge gleichmäßig.</translation>
    </message>
    <message>
        <source>All stops</source>
        <translation>Alle Farbstopps</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Space &amp;Evenly</source>
        <translation>&amp;Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Blend in &amp;Linear Light</source>
        <translation>In &amp;linearem Licht mischen</translation>
    </message>
    <message>
        <source>Blend in &amp;OKLab</source>
        <translation>In &amp;OKLab mischen</translation>
    </message>
</context>
<context>
    <name>RecordingEditor</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>1 Strich</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>%1 Striche</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>1 path, %1 s</source>
        <translation>1 Pfad, %1 s</translation>
    </message>
    <message>
        <source>%1 paths, %2 s</source>
        <translation>%1 Pfade, %2 s</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>graph_view</name>
    <message>
        <source>Right-click to add a node</source>
        <translation>Rechtsklick fügt einen Node hinzu</translation>
    </message>
</context>
<context>
    <name>node_card</name>
    <message>
        <source>unknown node</source>
        <translation>unbekannter Node</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>umgangen</translation>
    </message>
</context>
<context>
    <name>seafire::Badges</name>
    <message>
        <source>%1 cells in place of %2</source>
        <translation>%1 Zellen statt %2</translation>
    </message>
    <message>
        <source>draft picture</source>
        <translation>Entwurfsbild</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>Software renderer: %1</source>
        <translation>Software-Renderer: %1</translation>
    </message>
</context>
<context>
    <name>seafire::BoxFitter</name>
    <message>
        <source>Fit Box to Bo&amp;unds</source>
        <translation>Box an Grenzen &amp;anpassen</translation>
    </message>
    <message>
        <source>Fit the box around its walls, along the world&apos;s axes</source>
        <translation>Box entlang der Weltachsen um ihre Wände legen</translation>
    </message>
    <message>
        <source>Fit to Bounds</source>
        <translation>An Grenzen anpassen</translation>
    </message>
    <message>
        <source>Fit Box to Principal Axe&amp;s</source>
        <translation>Box an Ha&amp;uptachsen anpassen</translation>
    </message>
    <message>
        <source>Turn the box the way its walls lie, and fit it around them</source>
        <translation>Box nach der Lage ihrer Wände drehen und um sie legen</translation>
    </message>
    <message>
        <source>Fit to Axes</source>
        <translation>An Achsen anpassen</translation>
    </message>
    <message>
        <source>fit %1</source>
        <translation>%1 anpassen</translation>
    </message>
    <message>
        <source>Wire a Mesh into the box&apos;s walls, and the box into the effect</source>
        <translation>Verbinden Sie ein Mesh mit den Wänden der Box und die Box mit dem Effekt</translation>
    </message>
</context>
<context>
    <name>seafire::BrushTool</name>
    <message>
        <source>erase from %1</source>
        <translation>In %1 radieren</translation>
    </message>
    <message>
        <source>paint %1</source>
        <translation>%1 malen</translation>
    </message>
</context>
<context>
    <name>seafire::BrushTray</name>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>Paint the selected node. Switch it off to stir again.</source>
        <translation>Im ausgewählten Node malen. Ausschalten, um wieder zu rühren.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Radieren</translation>
    </message>
    <message>
        <source>Erase, as Ctrl-drag does</source>
        <translation>Radieren, wie mit Strg+Ziehen</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>&amp;Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>Größerer &amp;Pinsel</translation>
    </message>
    <message>
        <source>The brush&apos;s width ([ and ])</source>
        <translation>Die Pinselbreite ([ und ])</translation>
    </message>
</context>
<context>
    <name>seafire::CodeView</name>
    <message>
        <source>GLSL code</source>
        <translation>GLSL-Code</translation>
    </message>
    <message>
        <source>The code runs when you pause, or on Ctrl+Return  ·  Ctrl+/ comments  ·  Esc leaves</source>
        <translation>Der Code läuft bei einer Tipppause oder mit Strg+Return  ·  Strg+/ kommentiert  ·  Esc verlässt ihn</translation>
    </message>
</context>
<context>
    <name>seafire::ColorEditor</name>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Intensity: how many times brighter than the swatch</source>
        <translation>Intensität: wievielmal heller als das Farbfeld</translation>
    </message>
    <message>
        <source>The tint in sRGB, as #rrggbb</source>
        <translation>Der Farbton in sRGB, als #rrggbb</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Linear light, which may exceed 1</source>
        <translation>Lineares Licht, das 1 überschreiten darf</translation>
    </message>
</context>
<context>
    <name>seafire::CompareWindow</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Add Variant</source>
        <translation>&amp;Variante hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Save or Export…</source>
        <translation>Speichern oder &amp;exportieren…</translation>
    </message>
    <message>
        <source>Compare Variants</source>
        <translation>Varianten vergleichen</translation>
    </message>
    <message>
        <source>How many steps of each variant are timed, after a fifth as many to warm up</source>
        <translation>Wie viele Schritte jeder Variante gemessen werden, nach einem Fünftel davon als Vorlauf</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>&amp;Load Captures…</source>
        <translation>Messungen &amp;laden…</translation>
    </message>
    <message>
        <source>Load Captures</source>
        <translation>Messungen laden</translation>
    </message>
    <message>
        <source>%1 runs without %2, which its solver cannot take over.</source>
        <translation>%1 läuft ohne %2, was der Solver nicht übernehmen kann.</translation>
    </message>
</context>
<context>
    <name>seafire::Comparison</name>
    <message>
        <source>A/B &amp;Wipe</source>
        <translation>A/B-&amp;Wischblende</translation>
    </message>
    <message>
        <source>Compare with version B. The first use holds the present version as B.</source>
        <translation>Mit Version B vergleichen. Beim ersten Mal wird die aktuelle Version als B festgehalten.</translation>
    </message>
    <message>
        <source>&amp;Hold This Version as B</source>
        <translation>Diese Version als B &amp;festhalten</translation>
    </message>
    <message>
        <source>&amp;Load a File as B…</source>
        <translation>Datei als B &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>Seiten &amp;tauschen</translation>
    </message>
    <message>
        <source>&amp;Revert to B</source>
        <translation>&amp;Zurück zu B</translation>
    </message>
    <message>
        <source>held at %1</source>
        <translation>festgehalten um %1</translation>
    </message>
    <message>
        <source>Load a File as B</source>
        <translation>Datei als B laden</translation>
    </message>
    <message>
        <source>Seafire presets (*.seafire);;All files (*)</source>
        <translation>Seafire-Presets (*.seafire);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>revert to B</source>
        <translation>Zurück zu B</translation>
    </message>
</context>
<context>
    <name>seafire::ComparisonView</name>
    <message>
        <source>no different</source>
        <translation>kein Unterschied</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>×%1 (%2–%3) %4</source>
        <translation>×%1 (%2–%3) %4</translation>
    </message>
    <message>
        <source>Run the variants, or load captures, to see them side by side.</source>
        <translation>Starten Sie die Varianten oder laden Sie Messungen, um sie nebeneinander zu sehen.</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Median ms. Brackets hold the ratios that the middle halves allow.</source>
        <translation>Median in ms. In Klammern stehen die Verhältnisse, die die mittleren Hälften zulassen.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>Ganzer Schritt</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht gelaufen</translation>
    </message>
    <message>
        <source>Median %1 ms; half of the steps took from %2 to %3</source>
        <translation>Median %1 ms; die Hälfte der Schritte brauchte %2 bis %3</translation>
    </message>
    <message>
        <source>%1, %2 dispatches, %3</source>
        <translation>%1, %2 Dispatches, %3</translation>
    </message>
    <message>
        <source>Residual %1</source>
        <translation>Residuum %1</translation>
    </message>
    <message>
        <source>No residual was measured</source>
        <translation>Es wurde kein Residuum gemessen</translation>
    </message>
    <message>
        <source>Velocity is %1% away from that of %2</source>
        <translation>Die Geschwindigkeit weicht um %1% von der von %2 ab</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Difference ×4</source>
        <translation>Differenz ×4</translation>
    </message>
</context>
<context>
    <name>seafire::ContentsView</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>The engine can change it while the effect runs</source>
        <translation>Die Engine kann ihn ändern, während der Effekt läuft</translation>
    </message>
    <message>
        <source>Runs in the engine</source>
        <translation>Läuft in der Engine</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Its numbers are carried over</source>
        <translation>Seine Zahlen werden übernommen</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Gebakt</translation>
    </message>
    <message>
        <source>Fixed at its present value</source>
        <translation>Auf den aktuellen Wert festgelegt</translation>
    </message>
    <message>
        <source>What it did is in the flipbook</source>
        <translation>Seine Wirkung steckt im Flipbook</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Exported as</source>
        <translation>Exportiert als</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
    <message>
        <source>Nodes (%1)</source>
        <translation>Nodes (%1)</translation>
    </message>
    <message>
        <source>Controls (%1)</source>
        <translation>Regler (%1)</translation>
    </message>
    <message>
        <source>Written files (%1)</source>
        <translation>Geschriebene Dateien (%1)</translation>
    </message>
</context>
<context>
    <name>seafire::CostPlot</name>
    <message>
        <source>Click a bar to select its stage  ·  Drag to select steps  ·  Scroll to zoom  ·  Right-drag to pan  ·  Double-click to follow the latest</source>
        <translation>Klick auf einen Balken wählt seine Stufe  ·  Ziehen wählt Schritte  ·  Scrollen zoomt  ·  Rechtsziehen verschiebt  ·  Doppelklick folgt dem neuesten Schritt</translation>
    </message>
    <message>
        <source>budget %1 ↑</source>
        <translation>Budget %1 ↑</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>Budget %1</translation>
    </message>
    <message>
        <source>GPU, ms</source>
        <translation>GPU, ms</translation>
    </message>
    <message>
        <source>CPU, ms</source>
        <translation>CPU, ms</translation>
    </message>
    <message>
        <source>Play or step to measure</source>
        <translation>Zum Messen abspielen oder einen Schritt ausführen</translation>
    </message>
    <message>
        <source>residual %1</source>
        <translation>Residuum %1</translation>
    </message>
    <message>
        <source>CFL %1</source>
        <translation>CFL %1</translation>
    </message>
    <message>
        <source>%1: GPU %2, CPU %3</source>
        <translation>%1: GPU %2, CPU %3</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>Ganzer Schritt</translation>
    </message>
    <message>
        <source>Residual %1, CFL %2</source>
        <translation>Residuum %1, CFL %2</translation>
    </message>
    <message>
        <source>Step %1, in ms</source>
        <translation>Schritt %1, in ms</translation>
    </message>
</context>
<context>
    <name>seafire::Document</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>add node</source>
        <translation>Node hinzufügen</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>unwire</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>reset to default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>values from the command line</source>
        <translation>Werte von der Kommandozeile</translation>
    </message>
</context>
<context>
    <name>seafire::EditorPanel</name>
    <message>
        <source>From the node: %1</source>
        <translation>Vom Node: %1</translation>
    </message>
    <message>
        <source>Select a node that has code, a curve, a ramp or a path.</source>
        <translation>Wählen Sie einen Node mit Code, einer Kurve, einem Verlauf oder einem Pfad aus.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>seafire::ExportWindow</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>change export target</source>
        <translation>Exportziel ändern</translation>
    </message>
    <message>
        <source>Play or pause the live effect</source>
        <translation>Live-Effekt abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Written files</source>
        <translation>Geschriebene Dateien</translation>
    </message>
    <message>
        <source>Live effect</source>
        <translation>Live-Effekt</translation>
    </message>
    <message>
        <source>Where the files go</source>
        <translation>Wohin die Dateien kommen</translation>
    </message>
    <message>
        <source>Remembered for you, for this preset and target. It is not saved in the preset.</source>
        <translation>Wird für Sie gemerkt, für dieses Preset und dieses Ziel. Er wird nicht im Preset gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>An estimate: how well pictures compress depends on the effect</source>
        <translation>Eine Schätzung: Wie gut sich Bilder komprimieren lassen, hängt vom Effekt ab</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Particles run live only in Godot: this package holds a recording.</source>
        <translation>Partikel laufen nur in Godot live: Dieses Paket enthält eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>This package has not been run in %1. It is checked only against stand-ins written from the engine&apos;s documentation.</source>
        <translation>Dieses Paket wurde nicht in %1 ausgeführt. Es ist nur gegen Attrappen geprüft, die nach der Dokumentation der Engine geschrieben wurden.</translation>
    </message>
    <message>
        <source>The player shows the last export, from %1.</source>
        <translation>Der Player zeigt den letzten Export vom %1.</translation>
    </message>
    <message>
        <source>After an export, what was baked plays here, read back from disk.</source>
        <translation>Nach einem Export läuft hier das Gebakte, vom Datenträger zurückgelesen.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Cancelled. The folder is as it was.</source>
        <translation>Abgebrochen. Der Ordner ist unverändert.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>Nichts wurde exportiert: %1</translation>
    </message>
    <message>
        <source>Wrote %1 files, %2, to %3</source>
        <translation>%1 Dateien, %2, nach %3 geschrieben</translation>
    </message>
    <message>
        <source>This export has no flipbook to play.</source>
        <translation>Dieser Export hat kein Flipbook zum Abspielen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
</context>
<context>
    <name>seafire::FieldView</name>
    <message>
        <source>Click to probe a cell  ·  Arrow keys move the probe  ·  Drag to pan  ·  Scroll to zoom</source>
        <translation>Klick setzt die Sonde auf eine Zelle  ·  Pfeiltasten bewegen die Sonde  ·  Ziehen verschiebt  ·  Scrollen zoomt</translation>
    </message>
    <message>
        <source>Step %1, the next one</source>
        <translation>Schritt %1, der nächste</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source> × %1</source>
        <translation> × %1</translation>
    </message>
    <message>
        <source>%1  ·  %2 × %3</source>
        <translation>%1  ·  %2 × %3</translation>
    </message>
    <message>
        <source>%1 not finite</source>
        <translation>%1 nicht endlich</translation>
    </message>
    <message>
        <source>(%1)  %2</source>
        <translation>(%1)  %2</translation>
    </message>
</context>
<context>
    <name>seafire::FileCommands</name>
    <message>
        <source>Seafire presets (*.seafire);;All files (*)</source>
        <translation>Seafire-Presets (*.seafire);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;New or Browse…</source>
        <translation>&amp;Neu oder durchsuchen…</translation>
    </message>
    <message>
        <source>New &amp;Empty Graph</source>
        <translation>Neuer &amp;leerer Graph</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Preset</source>
        <translation>&amp;Preset öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Files…</source>
        <translation>Fehlende &amp;Dateien suchen…</translation>
    </message>
    <message>
        <source>Open Node &amp;Folder</source>
        <translation>Node-&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>Reloa&amp;d Nodes and Files</source>
        <translation>Nodes und Dateien neu l&amp;aden</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Open Preset</source>
        <translation>Preset öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Meshes, recordings, pictures, tracks, skies and liquids (*.obj *.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff *.png *.csv *.hdr *.exr *.yml *.yaml)</source>
        <translation>Meshes, Aufnahmen, Bilder, Tracks, Himmel und Flüssigkeiten (*.obj *.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff *.png *.csv *.hdr *.exr *.yml *.yaml)</translation>
    </message>
    <message>
        <source>The preset could not be opened.</source>
        <translation>Das Preset konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Not every file could be imported.</source>
        <translation>Nicht alle Dateien konnten importiert werden.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>relink files</source>
        <translation>Dateien neu verknüpfen</translation>
    </message>
    <message>
        <source>The folder for your own nodes could not be opened.</source>
        <translation>Der Ordner für Ihre eigenen Nodes konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Preset speichern</translation>
    </message>
    <message>
        <source>my-%1</source>
        <translation>mein-%1</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>Das Preset wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>seafire::FitPlot</name>
    <message>
        <source>GPU time for a step, ms</source>
        <translation>GPU-Zeit pro Schritt, ms</translation>
    </message>
    <message>
        <source>Velocity error from a converged solve</source>
        <translation>Geschwindigkeitsfehler gegenüber konvergierter Lösung</translation>
    </message>
    <message>
        <source>budget %1 ms</source>
        <translation>Budget %1 ms</translation>
    </message>
    <message>
        <source>Search to measure grid sizes and solver settings</source>
        <translation>Die Suche misst Gittergrößen und Solver-Einstellungen</translation>
    </message>
    <message>
        <source>The line joins the best. A cross would change the effect&apos;s size or speed.</source>
        <translation>Die Linie verbindet die besten. Ein Kreuz würde Größe oder Tempo des Effekts ändern.</translation>
    </message>
    <message>
        <source>%1 ms, error %2
It lies or spreads %3% differently</source>
        <translation>%1 ms, Fehler %2
Lage oder Ausbreitung weichen um %3% ab</translation>
    </message>
</context>
<context>
    <name>seafire::FitWindow</name>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Store &amp;Tiers</source>
        <translation>&amp;Qualitätsstufen speichern</translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation>An Budget anpassen</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>%1 ms, error %2, over budget</source>
        <translation>%1 ms, Fehler %2, über dem Budget</translation>
    </message>
    <message>
        <source>%1 ms, error %2</source>
        <translation>%1 ms, Fehler %2</translation>
    </message>
    <message>
        <source>These are the preset&apos;s tiers. Profile &gt; Apply Tier switches to one.</source>
        <translation>Dies sind die Qualitätsstufen des Presets. Profil &gt; Qualitätsstufe anwenden wechselt zu einer davon.</translation>
    </message>
    <message>
        <source>To change a tier, mark it and click a point, or use its list.</source>
        <translation>Um eine Qualitätsstufe zu ändern, markieren Sie sie und klicken auf einen Punkt, oder verwenden Sie ihre Liste.</translation>
    </message>
    <message>
        <source>store tiers</source>
        <translation>Qualitätsstufen speichern</translation>
    </message>
</context>
<context>
    <name>seafire::FlipbookPlayer</name>
    <message>
        <source>Play or pause the flipbook</source>
        <translation>Flipbook abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>What lies behind it</source>
        <translation>Was dahinter liegt</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Slide each frame along its motion vectors. Without them, frames only fade.</source>
        <translation>Jeden Frame entlang seiner Bewegungsvektoren verschieben. Ohne sie werden Frames nur überblendet.</translation>
    </message>
    <message>
        <source>Whole atlas</source>
        <translation>Ganzer Atlas</translation>
    </message>
    <message>
        <source>%1 names no texture</source>
        <translation>%1 nennt keine Textur</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>seafire::FullScreen</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Fill the screen with the picture</source>
        <translation>Den Bildschirm mit dem Bild füllen</translation>
    </message>
</context>
<context>
    <name>seafire::GraphCanvas</name>
    <message>
        <source>Release to insert</source>
        <translation>Zum Einfügen loslassen</translation>
    </message>
    <message>
        <source>resize frame</source>
        <translation>Rahmengröße ändern</translation>
    </message>
    <message>
        <source>Release to unwire</source>
        <translation>Zum Trennen loslassen</translation>
    </message>
    <message>
        <source>Release to add a node</source>
        <translation>Loslassen, um einen Node hinzuzufügen</translation>
    </message>
    <message>
        <source>A wire runs from an output to an input</source>
        <translation>Eine Verbindung läuft von einem Ausgang zu einem Eingang</translation>
    </message>
    <message>
        <source>Release to choose from %1 ports</source>
        <translation>Loslassen, um aus %1 Anschlüssen zu wählen</translation>
    </message>
    <message>
        <source>Nothing on %1 takes %2</source>
        <translation>Nichts an %1 nimmt %2 an</translation>
    </message>
    <message>
        <source>Nothing on %1 gives %2</source>
        <translation>Nichts an %1 liefert %2</translation>
    </message>
</context>
<context>
    <name>seafire::GraphCommands</name>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete and &amp;Join Wires</source>
        <translation>Löschen und neu &amp;verbinden</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>Alle&amp;s auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Add Node…</source>
        <translation>Node &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Insert Node…</source>
        <translation>Node e&amp;infügen…</translation>
    </message>
    <message>
        <source>Insert &amp;Reroute</source>
        <translation>Rer&amp;oute einfügen</translation>
    </message>
    <message>
        <source>Edit &amp;Value…</source>
        <translation>&amp;Wert bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Wire To…</source>
        <translation>Verbinden &amp;mit…</translation>
    </message>
    <message>
        <source>S&amp;elect Wire…</source>
        <translation>Verbindung aussu&amp;chen…</translation>
    </message>
    <message>
        <source>Replace Wit&amp;h…</source>
        <translation>Erse&amp;tzen durch…</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>&amp;Umgehen</translation>
    </message>
    <message>
        <source>Edit Fra&amp;me…</source>
        <translation>Rahmen &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Add &amp;Frame</source>
        <translation>&amp;Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>Au&amp;fräumen</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Select Next</source>
        <translation>&amp;Nächsten auswählen</translation>
    </message>
    <message>
        <source>E&amp;xtend Selection</source>
        <translation>Auswahl &amp;erweitern</translation>
    </message>
    <message>
        <source>M&amp;ove Selection</source>
        <translation>Auswahl &amp;verschieben</translation>
    </message>
    <message>
        <source>Fi&amp;nd…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Fit A&amp;ll</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Fit Sele&amp;ction</source>
        <translation>Auswah&amp;l einpassen</translation>
    </message>
    <message>
        <source>&amp;Zoom In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Minima&amp;p</source>
        <translation>Minima&amp;p</translation>
    </message>
    <message>
        <source>End &amp;Bypass</source>
        <translation>&amp;Umgehung beenden</translation>
    </message>
</context>
<context>
    <name>seafire::GraphPanel</name>
    <message>
        <source>Right-click to add a node  ·  Drag from a port to wire  ·  Double-click a value to edit it  ·  Right-drag to pan  ·  Scroll to zoom</source>
        <translation>Rechtsklick fügt einen Node hinzu  ·  Ziehen an einem Anschluss verbindet  ·  Doppelklick bearbeitet einen Wert  ·  Rechtsziehen verschiebt  ·  Scrollen zoomt</translation>
    </message>
</context>
<context>
    <name>seafire::HandleTool</name>
    <message>
        <source>move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>remove point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>%1, %2 m</source>
        <translation>%1, %2 m</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>seafire::Importer</name>
    <message>
        <source>Loaded “%1”: %2 s</source>
        <translation>„%1“ geladen: %2 s</translation>
    </message>
    <message>
        <source>Loaded %1 recordings: %2 s in all</source>
        <translation>%1 Aufnahmen geladen: insgesamt %2 s</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Loaded “%1”: %2 %3</source>
        <translation>„%1“ geladen: %2 %3</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>seafire::InspectorPanel</name>
    <message>
        <source>&amp;Pin</source>
        <translation>An&amp;heften</translation>
    </message>
    <message>
        <source>Stay on this stage, whatever is selected</source>
        <translation>Bei dieser Stufe bleiben, egal was ausgewählt ist</translation>
    </message>
    <message>
        <source>&amp;Link View</source>
        <translation>Ansicht k&amp;oppeln</translation>
    </message>
    <message>
        <source>Share pan, zoom, slice and probe with the other inspectors</source>
        <translation>Ausschnitt, Zoom, Schnitt und Sonde mit den anderen Inspektoren teilen</translation>
    </message>
    <message>
        <source>The channel to show</source>
        <translation>Der anzuzeigende Kanal</translation>
    </message>
    <message>
        <source>Overlays, zoom and saving</source>
        <translation>Overlays, Zoom und Speichern</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Arrows</source>
        <translation>&amp;Pfeile</translation>
    </message>
    <message>
        <source>S&amp;treamlines</source>
        <translation>St&amp;romlinien</translation>
    </message>
    <message>
        <source>N&amp;o Lines</source>
        <translation>Keine &amp;Linien</translation>
    </message>
    <message>
        <source>Mark &amp;NaN and Infinity</source>
        <translation>&amp;NaN und Unendlich markieren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Remove Probe</source>
        <translation>&amp;Sonde entfernen</translation>
    </message>
    <message>
        <source>&amp;Save Cells…</source>
        <translation>&amp;Zellen speichern…</translation>
    </message>
    <message>
        <source>Save Te&amp;xels as Stored…</source>
        <translation>Te&amp;xel unverändert speichern…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
</context>
<context>
    <name>seafire::Inspectors</name>
    <message>
        <source>Inspector %1</source>
        <translation>Inspektor %1</translation>
    </message>
    <message>
        <source>Inspect %1</source>
        <translation>%1 untersuchen</translation>
    </message>
    <message>
        <source>Double-click to open this buffer in an inspector</source>
        <translation>Doppelklick öffnet diesen Puffer in einem Inspektor</translation>
    </message>
    <message>
        <source>New &amp;Inspector</source>
        <translation>Neuer &amp;Inspektor</translation>
    </message>
    <message>
        <source>Inspect &amp;Buffer</source>
        <translation>&amp;Puffer untersuchen</translation>
    </message>
    <message>
        <source>The watchdog found a fault: %1</source>
        <translation>Der Watchdog hat einen Fehler gefunden: %1</translation>
    </message>
    <message>
        <source>The watchdog found a fault in the node %1: %2</source>
        <translation>Der Watchdog hat im Node %1 einen Fehler gefunden: %2</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>seafire::JobBar</name>
    <message>
        <source>The preset&apos;s detectors</source>
        <translation>Detektoren des Presets</translation>
    </message>
    <message>
        <source>Detectors and my strokes</source>
        <translation>Detektoren und meine Striche</translation>
    </message>
    <message>
        <source>A CSV track…</source>
        <translation>Ein CSV-Track…</translation>
    </message>
    <message>
        <source>What stirs the liquid. Every run gets the same.</source>
        <translation>Was die Flüssigkeit aufrührt. Jeder Lauf erhält dasselbe.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Choose a Track</source>
        <translation>Track wählen</translation>
    </message>
    <message>
        <source>Tracks (*.csv)</source>
        <translation>Tracks (*.csv)</translation>
    </message>
    <message>
        <source>Track %1…</source>
        <translation>Track %1…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The effect is paused while this runs</source>
        <translation>Der Effekt ist angehalten, solange dies läuft</translation>
    </message>
    <message>
        <source>Another measurement is running</source>
        <translation>Eine andere Messung läuft</translation>
    </message>
</context>
<context>
    <name>seafire::Layouts</name>
    <message>
        <source>&amp;Delete Layout</source>
        <translation>Layout &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Save Layout…</source>
        <translation>Layout s&amp;peichern…</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>Layout speichern</translation>
    </message>
    <message>
        <source>A name for this arrangement of panels:</source>
        <translation>Ein Name für diese Anordnung der Panels:</translation>
    </message>
</context>
<context>
    <name>seafire::Legend</name>
    <message>
        <source>How many cells have each value, on a logarithmic scale  ·  Drag along it to fix the range</source>
        <translation>Wie viele Zellen jeden Wert haben, auf logarithmischer Skala  ·  Ziehen legt den Bereich fest</translation>
    </message>
    <message>
        <source>min %1   max %2   mean %3</source>
        <translation>Min. %1   Max. %2   Mittel %3</translation>
    </message>
    <message>
        <source>%1   RMS %2</source>
        <translation>%1   RMS %2</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
    <message>
        <source>%1   below %2   above %3</source>
        <translation>%1   darunter %2   darüber %3</translation>
    </message>
</context>
<context>
    <name>seafire::LiquidSheet</name>
    <message>
        <source>Typical values, not measurements.</source>
        <translation>Typische Werte, keine Messungen.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Absorption not measured: it renders clear.</source>
        <translation>Absorption nicht gemessen: Die Flüssigkeit wird klar dargestellt.</translation>
    </message>
    <message>
        <source>Absorption not measured for %1, which all passes.</source>
        <translation>Absorption für %1 nicht gemessen; dieses Licht wird ganz durchgelassen.</translation>
    </message>
    <message>
        <source>Customise</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Start a custom liquid from this one&apos;s constants</source>
        <translation>Eine eigene Flüssigkeit mit den Konstanten dieser beginnen</translation>
    </message>
    <message>
        <source>Copy the sheet as text, for an engine&apos;s material</source>
        <translation>Das Datenblatt als Text kopieren, für das Material einer Engine</translation>
    </message>
    <message>
        <source>SHEET</source>
        <translation>DATENBLATT</translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation>QUELLEN</translation>
    </message>
    <message>
        <source>customise liquid</source>
        <translation>Flüssigkeit anpassen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>seafire::LiquidShelf</name>
    <message>
        <source>Viscosity %1 Pa·s, index %2</source>
        <translation>Viskosität %1 Pa·s, Brechungsindex %2</translation>
    </message>
    <message>
        <source>Typical values, not measurements</source>
        <translation>Typische Werte, keine Messungen</translation>
    </message>
    <message>
        <source>Its colour was not measured, so it is clear</source>
        <translation>Ihre Farbe wurde nicht gemessen, daher ist sie klar</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>typisch</translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Take the index and the absorption from a RefractiveIndex.INFO page</source>
        <translation>Brechungsindex und Absorption von einer Seite von RefractiveIndex.INFO übernehmen</translation>
    </message>
    <message>
        <source>Click a liquid, or go through them with the arrow keys  ·  The strip under a drop is its colour from 1 mm to 10 m</source>
        <translation>Flüssigkeit anklicken oder mit den Pfeiltasten durchgehen  ·  Der Streifen unter einem Tropfen zeigt seine Farbe von 1 mm bis 10 m</translation>
    </message>
    <message>
        <source>Import a RefractiveIndex.INFO Page</source>
        <translation>Seite von RefractiveIndex.INFO importieren</translation>
    </message>
    <message>
        <source>Database records (*.yml *.yaml);;All files (*)</source>
        <translation>Datenbankeinträge (*.yml *.yaml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>%1 importieren</translation>
    </message>
</context>
<context>
    <name>seafire::MainWindow</name>
    <message>
        <source>as opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it</source>
        <translation>Ein Klick auf einen Schritt springt dorthin zurück oder vor</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>View&amp;port</source>
        <translation>View&amp;port</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Standard</translation>
    </message>
    <message>
        <source>&amp;Authoring</source>
        <translation>&amp;Gestalten</translation>
    </message>
    <message>
        <source>&amp;Inspecting</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>The language changes at the next start, or when you choose it again with Seafire&apos;s other windows closed.</source>
        <translation>Die Sprache wechselt beim nächsten Start oder wenn Sie sie erneut wählen, nachdem die anderen Fenster von Seafire geschlossen sind.</translation>
    </message>
</context>
<context>
    <name>seafire::MeshSheet</name>
    <message>
        <source>Its file is read once it is part of the effect.</source>
        <translation>Seine Datei wird gelesen, sobald es Teil des Effekts ist.</translation>
    </message>
</context>
<context>
    <name>seafire::Monitor</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>shared with %1</source>
        <translation>gemeinsam mit %1</translation>
    </message>
    <message>
        <source>It runs inside the passes of %1, and its GPU time is part of theirs.</source>
        <translation>Er läuft in den Passes von %1, und seine GPU-Zeit ist in deren Zeit enthalten.</translation>
    </message>
    <message>
        <source>Its own passes take %1 of GPU time in a step.</source>
        <translation>Seine eigenen Passes brauchen pro Schritt %1 GPU-Zeit.</translation>
    </message>
    <message>
        <source>%1 shared</source>
        <translation>%1 gemeinsam</translation>
    </message>
    <message>
        <source>Passes that it shares with %1 take %2 in all, which cannot be split.</source>
        <translation>Passes, die er mit %1 teilt, brauchen insgesamt %2, was sich nicht aufteilen lässt.</translation>
    </message>
</context>
<context>
    <name>seafire::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>seafire::NumberSlider</name>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
</context>
<context>
    <name>seafire::ParameterPanel</name>
    <message>
        <source>Name this preset</source>
        <translation>Dieses Preset benennen</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>Beschreibung eingeben</translation>
    </message>
    <message>
        <source>name preset</source>
        <translation>Preset benennen</translation>
    </message>
    <message>
        <source>describe preset</source>
        <translation>Preset beschreiben</translation>
    </message>
    <message>
        <source>This type of node is not installed. Its values are kept when you save.</source>
        <translation>Dieser Node-Typ ist nicht installiert. Seine Werte bleiben beim Speichern erhalten.</translation>
    </message>
    <message>
        <source>%1 (bypassed)</source>
        <translation>%1 (umgangen)</translation>
    </message>
    <message>
        <source>Unknown values</source>
        <translation>Unbekannte Werte</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>No controls yet. Select a node, right-click a parameter and choose Promote to Control.</source>
        <translation>Noch keine Regler. Wählen Sie einen Node aus, klicken Sie mit rechts auf einen Parameter und wählen Sie „Zum Regler machen“.</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Nodes</translation>
    </message>
    <message>
        <source>Select one node to edit its parameters.</source>
        <translation>Wählen Sie einen einzelnen Node aus, um seine Parameter zu bearbeiten.</translation>
    </message>
    <message>
        <source>Show the preset&apos;s controls</source>
        <translation>Regler des Presets zeigen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>move control %1</source>
        <translation>Regler %1 verschieben</translation>
    </message>
</context>
<context>
    <name>seafire::ParameterRow</name>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Changing it restarts the simulation.</source>
        <translation>Eine Änderung startet die Simulation neu.</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>Auf der Kommandozeile: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Drag to reorder  ·  Double-click to rename  ·  Right-click for more</source>
        <translation>Ziehen ordnet um  ·  Doppelklick benennt um  ·  Rechtsklick zeigt mehr</translation>
    </message>
    <message>
        <source>Drag, with Shift for fine steps  ·  Click to type  ·  Right-click to animate it or to make it a control</source>
        <translation>Ziehen, mit Umschalt in feinen Schritten  ·  Klick zum Eingeben  ·  Rechtsklick animiert oder macht zum Regler</translation>
    </message>
    <message>
        <source>Open in the Editor panel</source>
        <translation>Im Editor-Panel öffnen</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Animate, make a control and more</source>
        <translation>Animieren, zum Regler machen und mehr</translation>
    </message>
    <message>
        <source>Driven by the node “%1”. Click to go there.</source>
        <translation>Gesteuert vom Node „%1“. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>It has no effect as its node is set and wired now.</source>
        <translation>So wie der Node derzeit eingestellt und verbunden ist, hat dies keine Wirkung.</translation>
    </message>
    <message>
        <source>Set by the control “%1”</source>
        <translation>Vom Regler „%1“ gesetzt</translation>
    </message>
    <message>
        <source>&amp;Reset to Default	Backspace</source>
        <translation>Auf Standard &amp;zurücksetzen	Rücktaste</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>drive %1</source>
        <translation>%1 steuern</translation>
    </message>
    <message>
        <source>Dri&amp;ve With</source>
        <translation>&amp;Steuern mit</translation>
    </message>
    <message>
        <source>&amp;Detach Signal</source>
        <translation>Signal &amp;trennen</translation>
    </message>
    <message>
        <source>detach %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>Remove from &amp;Controls</source>
        <translation>Aus den &amp;Reglern entfernen</translation>
    </message>
    <message>
        <source>demote %1</source>
        <translation>%1 aus den Reglern entfernen</translation>
    </message>
    <message>
        <source>Promote to &amp;Control</source>
        <translation>Zum &amp;Regler machen</translation>
    </message>
    <message>
        <source>promote %1</source>
        <translation>%1 zum Regler machen</translation>
    </message>
    <message>
        <source>&amp;Add to Control</source>
        <translation>Zu Regler &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>U&amp;mbenennen…	F2</translation>
    </message>
    <message>
        <source>Move &amp;Up	Ctrl+Up</source>
        <translation>Nach &amp;oben	Strg+Hoch</translation>
    </message>
    <message>
        <source>Move Do&amp;wn	Ctrl+Down</source>
        <translation>Nach &amp;unten	Strg+Herunter</translation>
    </message>
    <message>
        <source>Remove &amp;Control</source>
        <translation>&amp;Regler entfernen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>move control %1</source>
        <translation>Regler %1 verschieben</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The control&apos;s name</source>
        <translation>Der Name des Reglers</translation>
    </message>
    <message>
        <source>rename control %1</source>
        <translation>Regler %1 umbenennen</translation>
    </message>
</context>
<context>
    <name>seafire::Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>seafire::PresetWatcher</name>
    <message>
        <source>reload from disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
</context>
<context>
    <name>seafire::ProbeStrip</name>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Its centre is at %1, %2 m</source>
        <translation>Ihre Mitte liegt bei %1, %2 m</translation>
    </message>
    <message>
        <source>X on its left and right face: %1, %2</source>
        <translation>X an ihrer linken und rechten Seite: %1, %2</translation>
    </message>
    <message>
        <source>Y on its bottom and top face: %1, %2</source>
        <translation>Y an ihrer unteren und oberen Seite: %1, %2</translation>
    </message>
    <message>
        <source>(%1)  %2</source>
        <translation>(%1)  %2</translation>
    </message>
    <message>
        <source>Step or play to plot its history</source>
        <translation>Schritt ausführen oder abspielen, um den Zeitverlauf zu sehen</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>Schritte %1 bis %2</translation>
    </message>
</context>
<context>
    <name>seafire::ProfileMenu</name>
    <message>
        <source>&amp;Compare Variants…</source>
        <translation>&amp;Varianten vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Fit to Budget…</source>
        <translation>An &amp;Budget anpassen…</translation>
    </message>
    <message>
        <source>&amp;Apply Tier</source>
        <translation>&amp;Qualitätsstufe anwenden</translation>
    </message>
    <message>
        <source>None yet: Fit to Budget makes them</source>
        <translation>Noch keine: „An Budget anpassen“ erstellt sie</translation>
    </message>
    <message>
        <source>apply tier %1</source>
        <translation>Qualitätsstufe %1 anwenden</translation>
    </message>
    <message>
        <source>Applied tier %1</source>
        <translation>Qualitätsstufe %1 angewendet</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>Pro&amp;fil</translation>
    </message>
</context>
<context>
    <name>seafire::RangeBar</name>
    <message>
        <source>The colour map. Automatic is Diverging where values have a sign.</source>
        <translation>Die Farbskala. Automatisch ist Divergierend, wenn die Werte ein Vorzeichen haben.</translation>
    </message>
    <message>
        <source>The value at the left end of the colour map</source>
        <translation>Der Wert am linken Ende der Farbskala</translation>
    </message>
    <message>
        <source>The value at the right end of the colour map</source>
        <translation>Der Wert am rechten Ende der Farbskala</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Fit the range to the values at each step</source>
        <translation>Den Bereich in jedem Schritt an die Werte anpassen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergierend</translation>
    </message>
    <message>
        <source>The low end of the range must be below the high end.</source>
        <translation>Das untere Ende des Bereichs muss unter dem oberen liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>seafire::SceneTool</name>
    <message>
        <source>move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>fill %1</source>
        <translation>%1 füllen</translation>
    </message>
    <message>
        <source>resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>seafire::Session</name>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>Das automatische Speichern funktioniert nicht. %1</translation>
    </message>
    <message>
        <source>The nodes could not be reloaded.
%1</source>
        <translation>Die Nodes konnten nicht neu geladen werden.
%1</translation>
    </message>
    <message>
        <source>Reloaded nodes and files</source>
        <translation>Nodes und Dateien neu geladen</translation>
    </message>
    <message>
        <source>This preset holds custom GLSL that has not run here before, in %1. Such code cannot reach your files, but it can freeze the GPU.</source>
        <translation>Dieses Preset enthält in %1 eigenes GLSL, das hier noch nie gelaufen ist. Solcher Code kann nicht auf Ihre Dateien zugreifen, aber die GPU einfrieren.</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which changed on disk</source>
        <translation>„%1“ wurde auf dem Datenträger geändert und neu geladen</translation>
    </message>
    <message>
        <source>“%1” changed on disk, and you have unsaved edits. Reloading can be undone.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>The file can no longer be read, so your version stays open.
%1</source>
        <translation>Die Datei lässt sich nicht mehr lesen, daher bleibt Ihre Version geöffnet.
%1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Seafire ended with unsaved work on “%1” (%2).</source>
        <translation>Seafire wurde mit ungespeicherter Arbeit an „%1“ beendet (%2).</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Some of your nodes were left out.
%1</source>
        <translation>Einige Ihrer Nodes wurden ausgelassen.
%1</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>Die Datei „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The file “%1” and %2 more are missing.</source>
        <translation>Die Datei „%1“ und %2 weitere fehlen.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>seafire::SliceBar</name>
    <message>
        <source>The side from which the volume is seen</source>
        <translation>Die Seite, von der aus das Volumen betrachtet wird</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>The layer to show</source>
        <translation>Die anzuzeigende Schicht</translation>
    </message>
</context>
<context>
    <name>seafire::SoundStrip</name>
    <message>
        <source>&amp;Mute</source>
        <translation>St&amp;umm</translation>
    </message>
    <message>
        <source>Mute the sound. The liquid still hears it.</source>
        <translation>Ton stummschalten. Die Flüssigkeit hört ihn weiterhin.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>Kein Audiogerät</translation>
    </message>
    <message>
        <source>Too slow for sound</source>
        <translation>Zu langsam für Ton</translation>
    </message>
</context>
<context>
    <name>seafire::SpectrumView</name>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>The spectrum at the playhead, from 20 Hz to 20 kHz: bass, mids and treble</source>
        <translation>Das Spektrum am Abspielkopf, von 20 Hz bis 20 kHz: Bass, Mitten und Höhen</translation>
    </message>
</context>
<context>
    <name>seafire::Stage</name>
    <message>
        <source>The exposure of this view. It is not saved in the preset.</source>
        <translation>Die Belichtung dieser Ansicht. Sie wird nicht im Preset gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>&amp;Heller</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>&amp;Dunkler</translation>
    </message>
    <message>
        <source>Reset E&amp;xposure</source>
        <translation>&amp;Belichtung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Clipping Warning</source>
        <translation>&amp;Clipping-Warnung</translation>
    </message>
    <message>
        <source>Stripe the light that is too bright to show any detail</source>
        <translation>Licht schraffieren, das zu hell ist, um Details zu zeigen</translation>
    </message>
    <message>
        <source>H&amp;andles</source>
        <translation>&amp;Griffe</translation>
    </message>
    <message>
        <source>Show the handles and outlines of shapes</source>
        <translation>Griffe und Umrisse von Formen zeigen</translation>
    </message>
    <message>
        <source>F&amp;rame Selection</source>
        <translation>Auswahl &amp;einpassen</translation>
    </message>
    <message>
        <source>Simulated time. A device that cannot keep up plays in slow motion.</source>
        <translation>Simulierte Zeit. Ein Gerät, das nicht mithalten kann, spielt in Zeitlupe ab.</translation>
    </message>
    <message>
        <source>%1 s  ·  step %2</source>
        <translation>%1 s  ·  Schritt %2</translation>
    </message>
    <message>
        <source>Seeking step %1  ·  %2%</source>
        <translation>Spulen zu Schritt %1  ·  %2%</translation>
    </message>
    <message>
        <source>%1  ·  %2% speed</source>
        <translation>%1  ·  %2% Tempo</translation>
    </message>
    <message>
        <source>The buffer to show</source>
        <translation>Der anzuzeigende Puffer</translation>
    </message>
    <message>
        <source>The pipeline. All give the same picture, at different costs.</source>
        <translation>Die Pipeline. Alle ergeben dasselbe Bild, mit unterschiedlichem Aufwand.</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
    <message>
        <source>Showing the last version that worked.</source>
        <translation>Gezeigt wird die letzte funktionierende Version.</translation>
    </message>
    <message>
        <source>Drag to paint</source>
        <translation>Ziehen malt</translation>
    </message>
    <message>
        <source>Ctrl-drag to erase</source>
        <translation>Strg+Ziehen radiert</translation>
    </message>
    <message>
        <source>[ and ] size the brush</source>
        <translation>[ und ] ändern die Pinselgröße</translation>
    </message>
    <message>
        <source>Recording: drag in the picture, then press Record again</source>
        <translation>Aufnahme läuft: Ziehen Sie im Bild und drücken Sie dann erneut „Striche aufnehmen“</translation>
    </message>
    <message>
        <source>Drag a point or the path</source>
        <translation>Punkt oder Pfad ziehen</translation>
    </message>
    <message>
        <source>Double-click to add or remove a point</source>
        <translation>Doppelklick fügt einen Punkt hinzu oder entfernt ihn</translation>
    </message>
    <message>
        <source>Drag a handle</source>
        <translation>Griff ziehen</translation>
    </message>
    <message>
        <source>Shift constrains</source>
        <translation>Umschalt schränkt ein</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc bricht ab</translation>
    </message>
    <message>
        <source>Shift snaps</source>
        <translation>Umschalt rastet ein</translation>
    </message>
    <message>
        <source>F frames</source>
        <translation>F passt ein</translation>
    </message>
    <message>
        <source>Click a mesh or an outline to select it</source>
        <translation>Klick wählt ein Mesh oder einen Umriss aus</translation>
    </message>
    <message>
        <source>Drag in the picture to stir</source>
        <translation>Zum Rühren im Bild ziehen</translation>
    </message>
    <message>
        <source>To stir, wire a Pointer node into Tracking</source>
        <translation>Zum Rühren einen Zeiger-Node mit Tracking verbinden</translation>
    </message>
    <message>
        <source>Right-drag to orbit, with Shift to pan</source>
        <translation>Rechtsziehen umkreist, mit Umschalt verschiebt es</translation>
    </message>
    <message>
        <source>Scroll to zoom</source>
        <translation>Scrollen zoomt</translation>
    </message>
</context>
<context>
    <name>seafire::StageTable</name>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Stage, ms</source>
        <translation>Stufe, ms</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Disp.</source>
        <translation>Disp.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Sorts the stages in the order in which they run</source>
        <translation>Sortiert die Stufen in der Reihenfolge, in der sie laufen</translation>
    </message>
    <message>
        <source>Median GPU time</source>
        <translation>Median der GPU-Zeit</translation>
    </message>
    <message>
        <source>95th percentile of GPU time</source>
        <translation>95. Perzentil der GPU-Zeit</translation>
    </message>
    <message>
        <source>99th percentile of GPU time</source>
        <translation>99. Perzentil der GPU-Zeit</translation>
    </message>
    <message>
        <source>Median CPU time</source>
        <translation>Median der CPU-Zeit</translation>
    </message>
    <message>
        <source>95th percentile of CPU time</source>
        <translation>95. Perzentil der CPU-Zeit</translation>
    </message>
    <message>
        <source>99th percentile of CPU time</source>
        <translation>99. Perzentil der CPU-Zeit</translation>
    </message>
    <message>
        <source>Dispatches in a step</source>
        <translation>Dispatches pro Schritt</translation>
    </message>
    <message>
        <source>Bytes moved in a step, if each dispatch reads and writes each field once</source>
        <translation>Pro Schritt bewegte Bytes, wenn jeder Dispatch jedes Feld einmal liest und schreibt</translation>
    </message>
    <message>
        <source>Memory of the fields that it touches, which other stages may share</source>
        <translation>Speicher der Felder, auf die sie zugreift und die auch andere Stufen nutzen können</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>Ganzer Schritt</translation>
    </message>
    <message>
        <source>With stage timers on</source>
        <translation>Mit Stufen-Timern</translation>
    </message>
    <message>
        <source>Stage timers off</source>
        <translation>Ohne Stufen-Timer</translation>
    </message>
    <message>
        <source>The whole step as it would ship, and the white line in the plot</source>
        <translation>Der ganze Schritt, wie er ausgeliefert würde, und die weiße Linie im Diagramm</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Tracking</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Unaccounted</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Time in a step that no stage accounts for</source>
        <translation>Zeit in einem Schritt, die keiner Stufe zugeordnet ist</translation>
    </message>
    <message>
        <source>Nodes: %1
Writes: %2</source>
        <translation>Nodes: %1
Schreibt: %2</translation>
    </message>
    <message>
        <source>Drawing one picture of the scene, which is no part of a step</source>
        <translation>Das Zeichnen eines Bilds der Szene, das nicht zum Schritt gehört</translation>
    </message>
    <message>
        <source>Editor: buffers</source>
        <translation>Editor: Puffer</translation>
    </message>
    <message>
        <source>Drawing the buffer viewports and thumbnails, for each picture</source>
        <translation>Das Zeichnen der Puffer-Viewports und Vorschaubilder, pro Bild</translation>
    </message>
    <message>
        <source>Editor: window</source>
        <translation>Editor: Fenster</translation>
    </message>
    <message>
        <source>The processor time of the window&apos;s own thread, from one picture to the next</source>
        <translation>Die Prozessorzeit des Fenster-Threads von einem Bild zum nächsten</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Landschaft</translation>
    </message>
</context>
<context>
    <name>seafire::StageViewport</name>
    <message>
        <source>A  ·  editing</source>
        <translation>A  ·  in Bearbeitung</translation>
    </message>
    <message>
        <source>B  ·  %1</source>
        <translation>B  ·  %1</translation>
    </message>
    <message>
        <source>move camera</source>
        <translation>Kamera bewegen</translation>
    </message>
</context>
<context>
    <name>seafire::StartBrowser</name>
    <message>
        <source>Start From</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Suchbegriff eingeben</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>&amp;Andere Datei…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Empty graph</source>
        <translation>Leerer Graph</translation>
    </message>
    <message>
        <source>No nodes at all.</source>
        <translation>Ganz ohne Nodes.</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Bei null anfangen</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>Wird gerendert…</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>seafire::StepLanes</name>
    <message>
        <source>Click a slice to select its stage  ·  Scroll to zoom  ·  Drag to pan  ·  Double-click to see all</source>
        <translation>Klick auf einen Abschnitt wählt seine Stufe  ·  Scrollen zoomt  ·  Ziehen verschiebt  ·  Doppelklick zeigt alles</translation>
    </message>
    <message>
        <source>Play or step to see a step here</source>
        <translation>Abspielen oder einen Schritt ausführen, um ihn hier zu sehen</translation>
    </message>
    <message>
        <source>Step %1  ·  CPU %2  ·  GPU %3  ·  in ms</source>
        <translation>Schritt %1  ·  CPU %2  ·  GPU %3  ·  in ms</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 ms, from %2 ms</source>
        <translation>%1 ms, ab %2 ms</translation>
    </message>
</context>
<context>
    <name>seafire::SubjectBar</name>
    <message>
        <source>The field after the stage, before it, or the one less the other</source>
        <translation>Das Feld nach der Stufe, davor oder die Differenz aus beiden</translation>
    </message>
    <message>
        <source>The stage of the step</source>
        <translation>Die Stufe des Schritts</translation>
    </message>
    <message>
        <source>The field. Those that the stage writes come first.</source>
        <translation>Das Feld. Die von der Stufe geschriebenen stehen zuerst.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Change in</source>
        <translation>Änderung in</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>the whole step</source>
        <translation>Ganzer Schritt</translation>
    </message>
</context>
<context>
    <name>seafire::TimeBar</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drag to scrub  ·  Shift-drag to set the loop  ·  Scroll to zoom  ·  Middle-drag to pan</source>
        <translation>Ziehen spult  ·  Umschalt+Ziehen legt die Schleife fest  ·  Scrollen zoomt  ·  Ziehen mit der mittleren Taste verschiebt</translation>
    </message>
    <message>
        <source>Key at %1 s</source>
        <translation>Key bei %1 s</translation>
    </message>
    <message>
        <source>move key</source>
        <translation>Key verschieben</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>seafire::Timeline</name>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Pause Recording</source>
        <translation>Aufzeichnung &amp;anhalten</translation>
    </message>
    <message>
        <source>Hold the timeline still while the effect plays on</source>
        <translation>Die Zeitleiste anhalten, während der Effekt weiterläuft</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Show &amp;All Steps</source>
        <translation>Alle Schritte &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Follow the Latest</source>
        <translation>Neuestem Schritt &amp;folgen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Zoom, save and export</source>
        <translation>Zoomen, speichern und exportieren</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>From %1 of steps %2–%3</source>
        <translation>Aus %1 der Schritte %2–%3</translation>
    </message>
    <message>
        <source>Medians of steps %1–%2</source>
        <translation>Mediane der Schritte %1–%2</translation>
    </message>
</context>
<context>
    <name>seafire::TransportBar</name>
    <message>
        <source>&amp;Go to Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Go to the start of the loop, or to step 0. Strokes replay.</source>
        <translation>Zum Anfang der Schleife oder zu Schritt 0 springen. Striche werden erneut abgespielt.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>Einen Schritt zurückgehen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Run one step</source>
        <translation>Einen Schritt ausführen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Start again from rest, and forget the strokes</source>
        <translation>Aus der Ruhe neu beginnen und die Striche verwerfen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>Sch&amp;leife</translation>
    </message>
    <message>
        <source>Play a range again and again. Shift-drag the ruler to set it.</source>
        <translation>Einen Bereich immer wieder abspielen. Umschalt+Ziehen am Lineal legt ihn fest.</translation>
    </message>
    <message>
        <source>Re&amp;cord Strokes</source>
        <translation>Striche auf&amp;nehmen</translation>
    </message>
    <message>
        <source>Record strokes from rest into a Track node, then loop them</source>
        <translation>Striche aus der Ruhe in einen Track-Node aufnehmen und dann als Schleife abspielen</translation>
    </message>
    <message>
        <source>&amp;Keep Strokes as a Track</source>
        <translation>Striche als &amp;Track behalten</translation>
    </message>
    <message>
        <source>&amp;Forget Strokes</source>
        <translation>Striche &amp;verwerfen</translation>
    </message>
    <message>
        <source>Nothing was recorded. Drag in the picture while it plays.</source>
        <translation>Nichts wurde aufgenommen. Ziehen Sie während der Wiedergabe im Bild.</translation>
    </message>
    <message>
        <source>Mend the graph, then keep the strokes: %1</source>
        <translation>Reparieren Sie den Graphen und behalten Sie dann die Striche: %1</translation>
    </message>
    <message>
        <source>record strokes</source>
        <translation>Striche aufnehmen</translation>
    </message>
    <message>
        <source>Wire a Pointer node into Tracking, then keep the strokes.</source>
        <translation>Verbinden Sie einen Zeiger-Node mit Tracking und behalten Sie dann die Striche.</translation>
    </message>
    <message>
        <source>The strokes are now in %1, and play in a loop.</source>
        <translation>Die Striche liegen jetzt in %1 und laufen als Schleife.</translation>
    </message>
</context>
<context>
    <name>seafire::ValueEditor</name>
    <message>
        <source>Drag a handle to move it  ·  Double-click to add one  ·  Right-click to remove one  ·  Left and Right choose one</source>
        <translation>Ziehen verschiebt einen Griff  ·  Doppelklick fügt einen hinzu  ·  Rechtsklick entfernt ihn  ·  Links und Rechts wählen einen aus</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>Nicht geändert</translation>
    </message>
</context>
<context>
    <name>seafire::VariantRow</name>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Type a number, or 0 for the preset&apos;s own</source>
        <translation>Zahl eingeben oder 0 für den Wert des Presets</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Qualitätsstufe</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Dye cells</source>
        <translation>Farbstoffzellen</translation>
    </message>
    <message>
        <source>The open preset</source>
        <translation>Das geöffnete Preset</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>A Flow&apos;s pressure solver, or another node to move the particles or the water</source>
        <translation>Der Druck-Solver einer Strömung oder ein anderer Node, der die Partikel oder das Wasser bewegt</translation>
    </message>
    <message>
        <source>Of the Domain&apos;s flow, or of the Box. Type 0 for the preset&apos;s own.</source>
        <translation>Strömungszellen der Domain oder Zellen der Box. Geben Sie 0 für den Wert des Presets ein.</translation>
    </message>
    <message>
        <source>Iterations, or cycles of multigrid. Type 0 for the preset&apos;s own.</source>
        <translation>Iterationen oder Multigrid-Zyklen. Geben Sie 0 für den Wert des Presets ein.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Remove from the comparison</source>
        <translation>Aus dem Vergleich entfernen</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>Preset wählen</translation>
    </message>
    <message>
        <source>Presets (*.seafire)</source>
        <translation>Presets (*.seafire)</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>Qualitätsstufe %1</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>%1 Iterationen</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>%1 flow cells</source>
        <translation>%1 Strömungszellen</translation>
    </message>
    <message>
        <source>%1 dye cells</source>
        <translation>%1 Farbstoffzellen</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 Zyklen</translation>
    </message>
</context>
<context>
    <name>seafire::Viewport</name>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
</context>
</TS>
