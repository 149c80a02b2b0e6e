<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name>BakedClips</name>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>%1 of %2 particles</source>
        <translation>パーティクル %2 個中 %1 個</translation>
    </message>
    <message>
        <source>%1 particles</source>
        <translation>パーティクル %1 個</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>PLY files</source>
        <translation>PLY ファイル</translation>
    </message>
    <message>
        <source>Velocity field</source>
        <translation>速度フィールド</translation>
    </message>
    <message>
        <source>Mean velocity, from above and from the front</source>
        <translation>上と正面から見た平均速度</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 フレーム/s</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>light clips at %1 of %2</source>
        <translation>光は最大 %2 のうち %1 でクリップ</translation>
    </message>
</context>
<context>
    <name>CaptureFiles</name>
    <message>
        <source>Captures (*%1)</source>
        <translation>キャプチャ (*%1)</translation>
    </message>
    <message>
        <source>&amp;Save Capture…</source>
        <translation>キャプチャを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Export &amp;Trace…</source>
        <translation>トレースをエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Chrome traces (*.json)</source>
        <translation>Chrome トレース (*.json)</translation>
    </message>
    <message>
        <source>Export CS&amp;V…</source>
        <translation>CSV をエクスポート(&amp;V)…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation>HTML レポートをエクスポート(&amp;H)…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>ストローク 1 本</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>ストローク %1 本</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Type: %1. Takes any number of wires.</source>
        <translation>型: %1。ワイヤーを何本でも接続できます。</translation>
    </message>
    <message>
        <source>Type: %1.</source>
        <translation>型: %1。</translation>
    </message>
    <message>
        <source>No node of this type is installed. Its values and wires are kept.</source>
        <translation>このタイプのノードはインストールされていません。値とワイヤーは保持されます。</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>CurveEditor</name>
    <message>
        <source>at</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>in</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>out</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Add a key at the playhead</source>
        <translation>再生ヘッドの位置にキーを追加</translation>
    </message>
    <message>
        <source>Drag a key, with Ctrl to snap  ·  Double-click to add one  ·  Right-click to remove one</source>
        <translation>キーをドラッグ（Ctrl でスナップ）  ·  ダブルクリックで追加  ·  右クリックで削除</translation>
    </message>
    <message>
        <source>  ·  Drag along the ruler to seek</source>
        <translation>  ·  ルーラーをドラッグしてシーク</translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>%1 (see --help)</source>
        <translation>%1（--help を参照）</translation>
    </message>
    <message>
        <source>%1 by %2 by %3 cells are too many; the limit is %4 in all</source>
        <translation>%1 × %2 × %3 セルは多すぎます。上限は合計 %4 です</translation>
    </message>
    <message>
        <source>%1 frames leave room for %2 particles in a texture of %3 by %3; lower the limit, or use fewer frames</source>
        <translation>%1 フレームでは、%3 × %3 のテクスチャに入るパーティクルは %2 個です。上限を下げるか、フレーム数を減らしてください</translation>
    </message>
    <message>
        <source>%1 has no such input for the wire from %2</source>
        <translation>%1 には、%2 からのワイヤーに対応する入力がありません</translation>
    </message>
    <message>
        <source>%1 has no such output for the wire to %2</source>
        <translation>%1 には、%2 へのワイヤーに対応する出力がありません</translation>
    </message>
    <message>
        <source>%1 holds NaN or infinity at step %2</source>
        <translation>ステップ %2 で %1 に NaN または無限大があります</translation>
    </message>
    <message>
        <source>%1 holds NaN or infinity in frame %2</source>
        <translation>フレーム %2 で %1 に NaN または無限大があります</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected a number from %3 to %4</source>
        <translation>%1 が「%2」です。%3～%4 の数値が必要です</translation>
    </message>
    <message>
        <source>%1 is a list and no picture; use the target &quot;ply&quot; or &quot;particles&quot;</source>
        <translation>%1 はリストであり、画像ではありません。ターゲット「ply」か「particles」を使ってください</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 は %2 のどれでもありません</translation>
    </message>
    <message>
        <source>%1 is out of range: use %2 to %3%4</source>
        <translation>%1 は範囲外です。%2～%3%4 にしてください</translation>
    </message>
    <message>
        <source>%1 moves, so it cannot be a wall; wire it to the solver&apos;s obstacles</source>
        <translation>%1 は動くため、壁にできません。ソルバーの「障害物」に接続してください</translation>
    </message>
    <message>
        <source>%1 moves, so it cannot be ground; a Mesh detector lets it stir the liquid</source>
        <translation>%1 は動くため、地面にできません。「メッシュ検出器」を使うと液体をかき混ぜられます</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1% of this effect&apos;s light is brighter than its alpha, which straight alpha cannot hold; use premultiplied</source>
        <translation>このエフェクトの光の %1% はアルファより明るく、ストレートアルファでは保持できません。「乗算済み」を使ってください</translation>
    </message>
    <message>
        <source>GLSL for the stage &quot;%1&quot; does not compile: %2</source>
        <translation>ステージ「%1」の GLSL をコンパイルできません: %2</translation>
    </message>
    <message>
        <source>NaN or infinity appeared by step %1, and cannot be traced: %2</source>
        <translation>ステップ %1 までに NaN または無限大が現れましたが、追跡できません: %2</translation>
    </message>
    <message>
        <source>NaN or infinity appeared by step %1, but not when replayed</source>
        <translation>ステップ %1 までに NaN または無限大が現れましたが、再実行では現れませんでした</translation>
    </message>
    <message>
        <source>SEAFIRE_GPU_MIB is &quot;%1&quot;; expected a number above 0</source>
        <translation>SEAFIRE_GPU_MIB が「%1」です。0 より大きい数値が必要です</translation>
    </message>
    <message>
        <source>Seafire needs OpenGL 4.5 or later, but &quot;%1&quot; offers &quot;%2&quot;</source>
        <translation>Seafire には OpenGL 4.5 以降が必要ですが、「%1」が提供するのは「%2」です</translation>
    </message>
    <message>
        <source>Seafire&apos;s data is not in %1; reinstall, or set SEAFIRE_SHARE</source>
        <translation>Seafire のデータが %1 にありません。再インストールするか、SEAFIRE_SHARE を設定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: use letters, digits and _</source>
        <translation>「%1」は名前にできません。英字、数字、_ を使ってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id: use letters, digits and _</source>
        <translation>「%1」は id にできません。英字、数字、_ を使ってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a shipped preset (%2)</source>
        <translation>「%1」はファイルでも付属のプリセット（%2）でもありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number</source>
        <translation>「%1」は有限の数値ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number: use a decimal point, and spaces between numbers</source>
        <translation>「%1」は数値ではありません。小数点にはピリオドを使い、数値はスペースで区切ってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form node.name</source>
        <translation>「%1」は node.name の形式ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no vertex: they count from 1, or back from -1, and %2 come before this face</source>
        <translation>「%1」に当たる頂点がありません。頂点は 1 から順に、または -1 から逆順に数えます。この面より前の頂点は %2 個です</translation>
    </message>
    <message>
        <source>a GLSL node has one output, and all its ports are of type force, force3d, disturbance, mask, emitter, number, vector, vector3 or color</source>
        <translation>GLSL ノードの出力は 1 つで、ポートの型はすべて force、force3d、disturbance、mask、emitter、number、vector、vector3、color のいずれかです</translation>
    </message>
    <message>
        <source>a Kd that is not one or three numbers is taken as grey</source>
        <translation>数値が 1 つでも 3 つでもない Kd はグレーとして扱います</translation>
    </message>
    <message>
        <source>a case in a series needs a size of 1 or more</source>
        <translation>シリーズ内のケースには 1 以上の size が必要です</translation>
    </message>
    <message>
        <source>a chain of nodes may be at most %1 long</source>
        <translation>ノードをつなげられる長さは %1 個までです</translation>
    </message>
    <message>
        <source>a control needs a name without . or =</source>
        <translation>コントロールには . と = を含まない名前が必要です</translation>
    </message>
    <message>
        <source>a face has %1 corners; the limit is %2: triangulate it</source>
        <translation>角が %1 個の面があります。上限は %2 個です。三角形に分割してください</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but the file has %2</source>
        <translation>面が頂点 %1 を使っていますが、ファイルの頂点は %2 個です</translation>
    </message>
    <message>
        <source>a field has at most %1 cells a side</source>
        <translation>フィールドの 1 辺は最大 %1 セルです</translation>
    </message>
    <message>
        <source>a file can be a &quot;color&quot; or a &quot;height&quot;; a file, points or strokes a &quot;distance&quot;</source>
        <translation>ファイルは「color」か「height」に、ファイル、ポイント、ストロークは「distance」にできます</translation>
    </message>
    <message>
        <source>a formula needs &quot;wavelength_range: LEAST GREATEST&quot;, in micrometres</source>
        <translation>式には、マイクロメートル単位の「wavelength_range: LEAST GREATEST」が必要です</translation>
    </message>
    <message>
        <source>a frame would be %1 by %2 texels; the limit is %3 a side</source>
        <translation>フレームが %1 × %2 テクセルになります。上限は 1 辺 %3 です</translation>
    </message>
    <message>
        <source>a grid of %1 by %2 leaves %3 by %4 texels for a frame and its gutters of %5; use a larger atlas, or fewer frames</source>
        <translation>%1 × %2 のグリッドでは、フレームと幅 %5 の余白に使えるのは %3 × %4 テクセルです。アトラスを大きくするか、フレーム数を減らしてください</translation>
    </message>
    <message>
        <source>a kernel cannot be translated: %1</source>
        <translation>カーネルを変換できません: %1</translation>
    </message>
    <message>
        <source>a liquid this thick needs about %1 turns, and will move too slowly with %2; raise them, or take fewer cells per substep</source>
        <translation>この粘度の液体には約 %1 回の反復が必要で、%2 回では動きが遅くなりすぎます。反復数を増やすか、「セル/サブステップ」を下げてください</translation>
    </message>
    <message>
        <source>a logarithmic slider must start above zero</source>
        <translation>対数スライダーは 0 より大きい値から始める必要があります</translation>
    </message>
    <message>
        <source>a preset has only one %1 node</source>
        <translation>プリセットに置ける %1 ノードは 1 つだけです</translation>
    </message>
    <message>
        <source>a row is a wavelength in micrometres and then %1, not &quot;%2&quot;</source>
        <translation>行にはマイクロメートル単位の波長と、続けて %1 を書きます。「%2」は無効です</translation>
    </message>
    <message>
        <source>a run takes from 1 to %1 variants, and there are %2</source>
        <translation>1 回に実行できるバリアントは 1～%1 個ですが、%2 個あります</translation>
    </message>
    <message>
        <source>a scene of meshes alone has nothing to run; turn live off</source>
        <translation>メッシュだけのシーンには実行するものがありません。「ライブ」をオフにしてください</translation>
    </message>
    <message>
        <source>a step would take %1 dispatches; the limit is %2. Use fewer iterations or substeps</source>
        <translation>1 ステップに %1 回のディスパッチが必要になります。上限は %2 回です。反復数かサブステップ数を減らしてください</translation>
    </message>
    <message>
        <source>a step would take %1 substeps, and the limit is %2; lower the top speed or the top depth, or use larger cells or a shorter step</source>
        <translation>1 ステップに %1 サブステップが必要になりますが、上限は %2 です。「上限速度」か「上限深さ」を下げるか、セルを大きくするか、ステップを短くしてください</translation>
    </message>
    <message>
        <source>a step would take %1 substeps, and the limit is %2; lower the top speed, or use larger cells or a shorter step</source>
        <translation>1 ステップに %1 サブステップが必要になりますが、上限は %2 です。「上限速度」を下げるか、セルを大きくするか、ステップを短くしてください</translation>
    </message>
    <message>
        <source>a substep this long keeps only %1% of the surface tension stable, so the rest is left out; take fewer cells per substep</source>
        <translation>この長さのサブステップでは表面張力の %1% しか安定しないため、残りは省かれます。「セル/サブステップ」を下げてください</translation>
    </message>
    <message>
        <source>a table needs rows under &quot;data: |&quot;</source>
        <translation>表には「data: |」の下に行が必要です</translation>
    </message>
    <message>
        <source>a target has either at_most or at_least</source>
        <translation>ターゲットには at_most と at_least のどちらか一方を指定します</translation>
    </message>
    <message>
        <source>a type is written like &quot;force/curl-noise&quot;</source>
        <translation>タイプは「force/curl-noise」のように書きます</translation>
    </message>
    <message>
        <source>a vertex needs 3 coordinates, but has %1</source>
        <translation>頂点には座標が 3 つ必要ですが、%1 個です</translation>
    </message>
    <message>
        <source>an id may be at most %1 letters long</source>
        <translation>id は %1 文字までです</translation>
    </message>
    <message>
        <source>an object holds more than %1 keys</source>
        <translation>オブジェクトのキーが %1 個を超えています</translation>
    </message>
    <message>
        <source>an option holds only letters, digits, - and _</source>
        <translation>選択肢に使えるのは英字、数字、-、_ だけです</translation>
    </message>
    <message>
        <source>another case already has the name &quot;%1&quot;</source>
        <translation>「%1」という名前のケースがすでにあります</translation>
    </message>
    <message>
        <source>another control is already named &quot;%1&quot;</source>
        <translation>「%1」という名前のコントロールがすでにあります</translation>
    </message>
    <message>
        <source>another node already has the id &quot;%1&quot;</source>
        <translation>id が「%1」のノードがすでにあります</translation>
    </message>
    <message>
        <source>another node already has the type &quot;%1&quot;</source>
        <translation>タイプが「%1」のノードがすでにあります</translation>
    </message>
    <message>
        <source>baked particles hold no specks; a flipbook shows them</source>
        <translation>ベイクしたパーティクルに微粒子は含まれません。フリップブックなら表示されます</translation>
    </message>
    <message>
        <source>belongs to a Look on the scene, which does not run beside particles</source>
        <translation>シーン上の「ルック」に属しており、パーティクルと一緒には動作しません</translation>
    </message>
    <message>
        <source>belongs to the scene, which is not exported</source>
        <translation>シーンに属しており、シーンはエクスポートされません</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>cannot be read as WAV, FLAC, Ogg or MP3: %1</source>
        <translation>WAV、FLAC、Ogg、MP3 として読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read as a PNG: %1</source>
        <translation>PNG として読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read as a Radiance picture: %1</source>
        <translation>Radiance 画像として読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read as an EXR: %1</source>
        <translation>EXR として読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read as an OBJ: %1</source>
        <translation>OBJ として読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be used as a folder: %1</source>
        <translation>フォルダーとして使えません: %1</translation>
    </message>
    <message>
        <source>cannot be written to</source>
        <translation>書き込めません</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>cannot line up a flat map with a scene, which the camera sees</source>
        <translation>平面のマップは、カメラから見たシーンと位置を合わせられません</translation>
    </message>
    <message>
        <source>cannot line up the flat domain with beauty, which the camera sees</source>
        <translation>平面のドメインは、カメラから見たビューティーと位置を合わせられません</translation>
    </message>
    <message>
        <source>cannot open an OpenGL window; without a display, use seafire-cli</source>
        <translation>OpenGL ウィンドウを開けません。ディスプレイがない場合は seafire-cli を使ってください</translation>
    </message>
    <message>
        <source>changes grids or kernels, so it keeps its value; a quality tier can set it</source>
        <translation>グリッドやカーネルを変えるため、値は固定されます。品質レベルでなら設定できます</translation>
    </message>
    <message>
        <source>choose a CSV file of time, id, x, y and depth</source>
        <translation>time、id、x、y、depth を含む CSV ファイルを選んでください</translation>
    </message>
    <message>
        <source>choose a PNG file</source>
        <translation>PNG ファイルを選んでください</translation>
    </message>
    <message>
        <source>choose a Radiance .hdr, EXR or PNG file</source>
        <translation>Radiance .hdr、EXR、PNG のいずれかのファイルを選んでください</translation>
    </message>
    <message>
        <source>choose an OBJ file</source>
        <translation>OBJ ファイルを選んでください</translation>
    </message>
    <message>
        <source>corners without a usable normal are shaded flat: %1 of %2</source>
        <translation>使える法線のない角はフラットシェーディングになります: %2 個中 %1 個</translation>
    </message>
    <message>
        <source>draws the liquid into the game&apos;s picture; its camera and floor go to the sample scene, and its fog and depth of field are left out</source>
        <translation>ゲームの画面に液体を描画します。カメラと床はサンプルシーンに入り、フォグと被写界深度は省かれます</translation>
    </message>
    <message>
        <source>expected %1 numbers from %2 to %3</source>
        <translation>%2～%3 の数値が %1 個必要です</translation>
    </message>
    <message>
        <source>expected %1 samples for each of %2 by %3 cells</source>
        <translation>%2 × %3 のセルそれぞれに %1 個のサンプルが必要です</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>%1が必要ですが、%2が指定されています</translation>
    </message>
    <message>
        <source>expected 1 to %1 keys, each [x, y], with x rising</source>
        <translation>x の昇順に並んだ [x, y] のキーが 1～%1 個必要です</translation>
    </message>
    <message>
        <source>expected 1 to %1 points, each [x, y]</source>
        <translation>[x, y] のポイントが 1～%1 個必要です</translation>
    </message>
    <message>
        <source>expected 1 to %1 stops, with &quot;at&quot; rising from 0 to 1</source>
        <translation>「at」が 0 から 1 へ昇順に並んだストップが 1～%1 個必要です</translation>
    </message>
    <message>
        <source>expected NAME=VALUE</source>
        <translation>NAME=VALUE の形式が必要です</translation>
    </message>
    <message>
        <source>expected NODE=TYPE</source>
        <translation>NODE=TYPE の形式が必要です</translation>
    </message>
    <message>
        <source>expected [least, greatest]</source>
        <translation>[最小値, 最大値] の形式が必要です</translation>
    </message>
    <message>
        <source>expected a file name, found %1</source>
        <translation>ファイル名が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected a number above zero</source>
        <translation>0 より大きい数値が必要です</translation>
    </message>
    <message>
        <source>expected a number from 0 to %1</source>
        <translation>0～%1 の数値が必要です</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>数値が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected a number, text, true or false, or a list of numbers, lines, [x, y] points or {at, color} stops</source>
        <translation>数値、テキスト、true か false、または数値、行、[x, y] のポイント、{at, color} のストップのいずれかのリストが必要です</translation>
    </message>
    <message>
        <source>expected a value for red, green and blue</source>
        <translation>赤、緑、青それぞれの値が必要です</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>%1～%2 の整数が必要です</translation>
    </message>
    <message>
        <source>expected a whole number from 1 up</source>
        <translation>1 以上の整数が必要です</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>整数が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected red, green and blue, found %1</source>
        <translation>赤、緑、青の値が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>テキストが必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected the name of a file beside the sidecar</source>
        <translation>サイドカーと同じ場所にあるファイルの名前が必要です</translation>
    </message>
    <message>
        <source>expected three numbers, found %1</source>
        <translation>3 つの数値が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>true か false が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>expected two numbers, [x, y]</source>
        <translation>2 つの数値 [x, y] が必要です</translation>
    </message>
    <message>
        <source>expected two numbers, found %1</source>
        <translation>2 つの数値が必要ですが、%1 が指定されています</translation>
    </message>
    <message>
        <source>faces of fewer than 3 corners are left out</source>
        <translation>角が 3 つ未満の面は省かれます</translation>
    </message>
    <message>
        <source>formula %1 takes 1 to %2 coefficients, but has %3</source>
        <translation>式 %1 の係数は 1～%2 個ですが、%3 個あります</translation>
    </message>
    <message>
        <source>free-form surfaces are left out: export them as polygons</source>
        <translation>自由曲面は省かれます。ポリゴンとしてエクスポートしてください</translation>
    </message>
    <message>
        <source>gave NaN or infinity, which the stage &quot;%1&quot; wrote into %2 at step %3</source>
        <translation>NaN または無限大を返し、ステップ %3 でステージ「%1」がそれを %2 に書き込みました</translation>
    </message>
    <message>
        <source>gives the detection component its defaults</source>
        <translation>検出コンポーネントの既定値になります</translation>
    </message>
    <message>
        <source>gives the kernels and the material its constants</source>
        <translation>カーネルとマテリアルの定数になります</translation>
    </message>
    <message>
        <source>gives the sample scene its exposure; the bloom and the tone curve are the engine&apos;s</source>
        <translation>サンプルシーンの露出になります。ブルームとトーンカーブはエンジンのものを使います</translation>
    </message>
    <message>
        <source>had been changed; your version is now %1</source>
        <translation>変更されていました。変更した版は %1 として残してあります</translation>
    </message>
    <message>
        <source>has %1 channels at %2 Hz; the limits are %3 channels, and %4 to %5 Hz</source>
        <translation>%1 チャンネル、%2 Hz です。使えるのは %3 チャンネルまでと、%4～%5 Hz です</translation>
    </message>
    <message>
        <source>has a sample of %1, %2 s from its start</source>
        <translation>先頭から %2 s の位置に、値が %1 のサンプルがあります</translation>
    </message>
    <message>
        <source>has more than %1 cells; with decimal commas, separate cells by semicolons</source>
        <translation>セルが %1 個を超えています。小数点にコンマを使う場合は、セルをセミコロンで区切ってください</translation>
    </message>
    <message>
        <source>has no particle in any frame; fill the box, or change the warm-up</source>
        <translation>どのフレームにもパーティクルがありません。ボックスに液体を入れるか、「ウォームアップ」を変えてください</translation>
    </message>
    <message>
        <source>has no rows of time, id, x, y and depth</source>
        <translation>time、id、x、y、depth の行がありません</translation>
    </message>
    <message>
        <source>has no targets</source>
        <translation>ターゲットがありません</translation>
    </message>
    <message>
        <source>has no vertices or faces, so it is no OBJ mesh</source>
        <translation>頂点も面もないため、OBJ メッシュではありません</translation>
    </message>
    <message>
        <source>has vertices but no faces</source>
        <translation>頂点はありますが、面がありません</translation>
    </message>
    <message>
        <source>holds GLSL from elsewhere, which you have not yet allowed to run</source>
        <translation>実行をまだ許可していない、外部の GLSL を含んでいます</translation>
    </message>
    <message>
        <source>holds a height that is infinite or not a number</source>
        <translation>無限大または非数の高さを含んでいます</translation>
    </message>
    <message>
        <source>holds no cases</source>
        <translation>ケースがありません</translation>
    </message>
    <message>
        <source>holds no runs</source>
        <translation>実行結果がありません</translation>
    </message>
    <message>
        <source>holds no samples</source>
        <translation>サンプルがありません</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels, but an equirectangular sky is twice as wide as it is high</source>
        <translation>%1 × %2 ピクセルですが、正距円筒図法の空は幅が高さの 2 倍である必要があります</translation>
    </message>
    <message>
        <source>is %1 by %2 pixels; the limit is %3 a side</source>
        <translation>%1 × %2 ピクセルです。上限は 1 辺 %3 です</translation>
    </message>
    <message>
        <source>is %1 bytes long; the limit is %2</source>
        <translation>%1 バイトあります。上限は %2 です</translation>
    </message>
    <message>
        <source>is a shipped preset; save a copy under another name</source>
        <translation>付属のプリセットです。別の名前でコピーを保存してください</translation>
    </message>
    <message>
        <source>is already wired to %1</source>
        <translation>すでに %1 に接続されています</translation>
    </message>
    <message>
        <source>is bypassed, or not wired to the Display</source>
        <translation>バイパスされているか、「ディスプレイ」に接続されていません</translation>
    </message>
    <message>
        <source>is in the way and is not from an earlier export; move it, or choose another folder or name</source>
        <translation>出力先にすでにあり、以前のエクスポートで作られたものではありません。移動するか、別のフォルダーか名前を選んでください</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 hours</source>
        <translation>上限の %1 時間を超えています</translation>
    </message>
    <message>
        <source>is missing from this installation</source>
        <translation>このインストールに含まれていません</translation>
    </message>
    <message>
        <source>is missing, or has fewer vectors than its sidecar says</source>
        <translation>見つからないか、ベクトルの数がサイドカーの記述より少なくなっています</translation>
    </message>
    <message>
        <source>is missing, or is not a PLY file of Seafire&apos;s</source>
        <translation>見つからないか、Seafire の PLY ファイルではありません</translation>
    </message>
    <message>
        <source>is missing, or is not the picture that its sidecar describes</source>
        <translation>見つからないか、サイドカーに記述された画像ではありません</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>is not live: its motion is a recording, which cannot react to a player or to sound; only Godot&apos;s live layer runs particles</source>
        <translation>ライブではありません。動きは記録されたもので、プレイヤーや音には反応しません。パーティクルを実行できるのは Godot のライブレイヤーだけです</translation>
    </message>
    <message>
        <source>is read by nothing that runs in this target, so it keeps its value</source>
        <translation>このターゲットで動作するどの処理からも読まれないため、値は固定されます</translation>
    </message>
    <message>
        <source>is too large to play here, at %1 by %2 texels</source>
        <translation>%1 × %2 テクセルあり、大きすぎてここでは再生できません</translation>
    </message>
    <message>
        <source>is worked into other values at export, so it keeps its value; a quality tier can set it</source>
        <translation>エクスポート時にほかの値へ組み込まれるため、値は固定されます。品質レベルでなら設定できます</translation>
    </message>
    <message>
        <source>is yours, and was left alone</source>
        <translation>ユーザーのファイルなので、そのままにしました</translation>
    </message>
    <message>
        <source>its control &quot;%1&quot; does not carry over to %2</source>
        <translation>コントロール「%1」は %2 に引き継がれません</translation>
    </message>
    <message>
        <source>its inputs add up to %1 calls of leaf nodes; the limit is %2</source>
        <translation>入力によるリーフノードの呼び出しが合計 %1 回になります。上限は %2 回です</translation>
    </message>
    <message>
        <source>its inputs use %1 more images, paintings or paths than a pass can read</source>
        <translation>入力が使う画像、ペイント、パスの数が、1 つの処理パスで読める数を %1 個超えています</translation>
    </message>
    <message>
        <source>its signal from %1 does not carry over to %2</source>
        <translation>%1 からのシグナルは %2 に引き継がれません</translation>
    </message>
    <message>
        <source>its stage &quot;%1&quot; cannot run in an engine; turn live off, and export the flipbook</source>
        <translation>ステージ「%1」はエンジンで実行できません。「ライブ」をオフにして、フリップブックをエクスポートしてください</translation>
    </message>
    <message>
        <source>its targets take different kinds of value</source>
        <translation>ターゲットごとに値の種類が異なります</translation>
    </message>
    <message>
        <source>its value does not carry over to %1</source>
        <translation>値は %1 に引き継がれません</translation>
    </message>
    <message>
        <source>its value in the tier &quot;%1&quot; does not carry over to %2</source>
        <translation>品質レベル「%1」での値は %2 に引き継がれません</translation>
    </message>
    <message>
        <source>keeps its shape for the liquid, and is in the sample scene unless it is hidden</source>
        <translation>液体に対する形状は保たれ、非表示でなければサンプルシーンにも入ります</translation>
    </message>
    <message>
        <source>lies %1 m from the world&apos;s origin; an origin of &quot;base&quot; centres it</source>
        <translation>ワールドの原点から %1 m 離れています。「原点」を「ベース」（base）にすると中央に置かれます</translation>
    </message>
    <message>
        <source>lies outside the box, so it pours from the nearest place inside</source>
        <translation>ボックスの外にあるため、内側の最も近い場所から注ぎます</translation>
    </message>
    <message>
        <source>lights the liquid, and is what it mirrors; the sample scene shows it too</source>
        <translation>液体を照らし、液体に映り込みます。サンプルシーンにも表示されます</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>リストとオブジェクトの入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>long waves need %1 substeps to stay stable, and the limit is %2; use the spectral method, or lessen the cells, depth, viscosity or step</source>
        <translation>長波の安定には %1 サブステップが必要ですが、上限は %2 です。「スペクトル」方式を使うか、セル数、深さ、粘度、ステップのいずれかを小さくしてください</translation>
    </message>
    <message>
        <source>materials such as &quot;%1&quot; are in no library</source>
        <translation>「%1」などのマテリアルがどのライブラリにもありません</translation>
    </message>
    <message>
        <source>motion follows a Look&apos;s dye, and no Look is wired; use velocity</source>
        <translation>motion は「ルック」の染料を追いますが、「ルック」が接続されていません。velocity を使ってください</translation>
    </message>
    <message>
        <source>must lie above and to the right of crop_min</source>
        <translation>crop_min より右上にある必要があります</translation>
    </message>
    <message>
        <source>names %1 channels, but a texture has four</source>
        <translation>%1 個のチャンネルが指定されていますが、テクスチャのチャンネルは 4 つです</translation>
    </message>
    <message>
        <source>names no file</source>
        <translation>ファイルが指定されていません</translation>
    </message>
    <message>
        <source>needs %1 MiB of GPU memory; the limit is %2. Use fewer cells or particles, or a smaller picture, or set SEAFIRE_GPU_MIB</source>
        <translation>GPU メモリが %1 MiB 必要です。上限は %2 です。セルやパーティクルを減らすか、画像を小さくするか、SEAFIRE_GPU_MIB を設定してください</translation>
    </message>
    <message>
        <source>needs a wire from a %1 output</source>
        <translation>%1 型の出力からのワイヤーが必要です</translation>
    </message>
    <message>
        <source>needs compute shaders, which the fragment pipeline does not have</source>
        <translation>コンピュートシェーダーが必要ですが、フラグメントパイプラインにはありません</translation>
    </message>
    <message>
        <source>neither live nor baked is on, so there is nothing to export</source>
        <translation>「ライブ」も「ベイク」もオフなので、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>no Pointer node is wired in to play the strokes</source>
        <translation>ストロークを再生する「ポインター」ノードが接続されていません</translation>
    </message>
    <message>
        <source>no choice could be timed on this device</source>
        <translation>このデバイスでは、どの候補も計測できませんでした</translation>
    </message>
    <message>
        <source>no file manager is set up to show it</source>
        <translation>表示に使うファイルマネージャーが設定されていません</translation>
    </message>
    <message>
        <source>no particle moves after %1 steps, so there is no error to measure</source>
        <translation>%1 ステップ後に動いているパーティクルがないため、測る誤差がありません</translation>
    </message>
    <message>
        <source>no usable OpenGL: %1. Install your GPU&apos;s driver, or Mesa&apos;s software renderer (Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)</source>
        <translation>使える OpenGL がありません: %1。GPU のドライバーか、Mesa のソフトウェアレンダラー（Debian: libegl1、libegl-mesa0、libgl1-mesa-dri）をインストールしてください</translation>
    </message>
    <message>
        <source>no usable OpenGL: Windows offers none of version 4.5 or later. Install your GPU&apos;s driver</source>
        <translation>使える OpenGL がありません: Windows がバージョン 4.5 以降を提供していません。GPU のドライバーをインストールしてください</translation>
    </message>
    <message>
        <source>nobody moves the pointer during a bake</source>
        <translation>ベイク中はポインターを動かす人がいません</translation>
    </message>
    <message>
        <source>not a RefractiveIndex.INFO page: it lists nothing under DATA. Save a page&apos;s full database record, which is a .yml file</source>
        <translation>RefractiveIndex.INFO のページではありません。DATA の下に何もありません。ページの完全なデータベースレコード（.yml ファイル）を保存してください</translation>
    </message>
    <message>
        <source>not a Seafire %1: it lacks &quot;format&quot;: &quot;%2&quot;</source>
        <translation>Seafire の%1ではありません。&quot;format&quot;: &quot;%2&quot; がありません</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON として正しくありません: %1</translation>
    </message>
    <message>
        <source>not valid JSON: write a decimal point, not a comma</source>
        <translation>JSON として正しくありません: 小数点にはコンマではなくピリオドを使ってください</translation>
    </message>
    <message>
        <source>not valid YAML: %1</source>
        <translation>YAML として正しくありません: %1</translation>
    </message>
    <message>
        <source>nothing fits %1 ms; the cheapest choice that keeps the effect takes %2 ms</source>
        <translation>%1 ms に収まる候補がありません。エフェクトを保てる最も軽い候補でも %2 ms かかります</translation>
    </message>
    <message>
        <source>nothing holds liquid below a level of %1 m, so the box starts dry</source>
        <translation>レベル %1 m より下に液体をためるものがないため、ボックスは空の状態で始まります</translation>
    </message>
    <message>
        <source>only a number can be the rate of a clock</source>
        <translation>クロックのレートにできるのは数値だけです</translation>
    </message>
    <message>
        <source>particle textures hold at most %1 frames</source>
        <translation>パーティクルのテクスチャに入るのは最大 %1 フレームです</translation>
    </message>
    <message>
        <source>particles cannot run live in the target &quot;%1&quot;, only in &quot;godot&quot;, and neither baked nor particle_textures is on, so there is nothing to export</source>
        <translation>パーティクルをライブで実行できるのは「godot」だけで、ターゲット「%1」ではできません。baked も particle_textures もオフなので、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>particles run live only in the target &quot;godot&quot;; this package holds a recording of them</source>
        <translation>パーティクルをライブで実行できるのはターゲット「godot」だけです。このパッケージにはその記録が入ります</translation>
    </message>
    <message>
        <source>passes the limit of %1 triangles: decimate the mesh</source>
        <translation>三角形が上限の %1 個を超えています。メッシュのポリゴンを減らしてください</translation>
    </message>
    <message>
        <source>passes the limit of %1 vertices: decimate the mesh</source>
        <translation>頂点が上限の %1 個を超えています。メッシュのポリゴンを減らしてください</translation>
    </message>
    <message>
        <source>plays as a recording, which the engine can switch off</source>
        <translation>記録として再生され、エンジン側でオフにできます</translation>
    </message>
    <message>
        <source>plays its recordings&apos; bands without the sound, or takes a game&apos;s through controls</source>
        <translation>音源の帯域を音なしで再生するか、ゲームの帯域をコントロール経由で受け取ります</translation>
    </message>
    <message>
        <source>points, lines and curves have no surface and are left out</source>
        <translation>点、線、カーブは面を持たないため省かれます</translation>
    </message>
    <message>
        <source>read it in the editor, or allow it with --trust</source>
        <translation>エディターで内容を確認するか、--trust で許可してください</translation>
    </message>
    <message>
        <source>remembers one value over time, so its inputs may not vary from place to place</source>
        <translation>時間をまたいで 1 つの値を記憶するため、場所によって変わる入力は使えません</translation>
    </message>
    <message>
        <source>row %1 is not a step with slices of the run&apos;s stages</source>
        <translation>%1 行目は、この実行のステージのスライスを持つステップではありません</translation>
    </message>
    <message>
        <source>saved in format version %1, but this Seafire reads up to %2; open it in a newer release</source>
        <translation>フォーマットのバージョン %1 で保存されていますが、この Seafire が読めるのは %2 までです。新しいリリースで開いてください</translation>
    </message>
    <message>
        <source>sets the same iterations as %1, so it keeps its value</source>
        <translation>%1 と同じ反復数を設定するため、値は固定されます</translation>
    </message>
    <message>
        <source>sets up the caustics, which run live, and the water&apos;s material; the camera is the engine&apos;s</source>
        <translation>ライブで動作するコースティクスと、水のマテリアルを設定します。カメラはエンジンのものを使います</translation>
    </message>
    <message>
        <source>sets up the surface material; the sky, the camera and the bloom are the engine&apos;s</source>
        <translation>サーフェスのマテリアルを設定します。空、カメラ、ブルームはエンジンのものを使います</translation>
    </message>
    <message>
        <source>stroke %1 is not &quot;paint&quot; or &quot;erase&quot;, a radius, and pairs of x and y</source>
        <translation>ストローク %1 が、「paint」か「erase」、半径、x と y の組の並びになっていません</translation>
    </message>
    <message>
        <source>takes %1, but %2 gives %3</source>
        <translation>%1 を受け取りますが、%2 の出力は %3 です</translation>
    </message>
    <message>
        <source>takes a value of the kind &quot;%1&quot;, which an engine cannot set</source>
        <translation>値の種類が「%1」で、エンジンからは設定できません</translation>
    </message>
    <message>
        <source>takes no signal, because it must be known before a step begins</source>
        <translation>ステップの開始前に決まっている必要があるため、シグナルを受け取れません</translation>
    </message>
    <message>
        <source>takes one value for the whole domain, but %1 varies from place to place</source>
        <translation>ドメイン全体で 1 つの値を受け取りますが、%1 は場所によって変わります</translation>
    </message>
    <message>
        <source>takes only one wire</source>
        <translation>接続できるワイヤーは 1 本だけです</translation>
    </message>
    <message>
        <source>text can have the syntax &quot;glsl&quot;, &quot;strokes&quot; or &quot;csv&quot;, and a file &quot;list&quot;</source>
        <translation>テキストに指定できる syntax は「glsl」「strokes」「csv」、ファイルでは「list」です</translation>
    </message>
    <message>
        <source>the GPU cannot draw %1 at this size</source>
        <translation>GPU はこのサイズで %1 を描画できません</translation>
    </message>
    <message>
        <source>the GPU cannot shade the particles</source>
        <translation>GPU でパーティクルをシェーディングできません</translation>
    </message>
    <message>
        <source>the GPU has no room for %1 at %2 by %3; use a smaller size</source>
        <translation>GPU に %2 × %3 の %1 を置く空きがありません。サイズを小さくしてください</translation>
    </message>
    <message>
        <source>the GPU has no room for a copy of the liquid</source>
        <translation>GPU に液体のコピーを置く空きがありません</translation>
    </message>
    <message>
        <source>the GPU has no room for a copy of the state</source>
        <translation>GPU に状態のコピーを置く空きがありません</translation>
    </message>
    <message>
        <source>the bass must end below %1 Hz, where the treble begins</source>
        <translation>低音の上限は、高音が始まる %1 Hz より低くする必要があります</translation>
    </message>
    <message>
        <source>the bed is dry after the warm-up, so there is no liquid to write</source>
        <translation>ウォームアップ後に水底が乾いているため、書き出す液体がありません</translation>
    </message>
    <message>
        <source>the block lies beyond the box or in a wall, so the box starts dry</source>
        <translation>ブロックがボックスの外か壁の中にあるため、ボックスは空の状態で始まります</translation>
    </message>
    <message>
        <source>the buffer is empty, which an EXR cannot hold; write it as NPY</source>
        <translation>バッファーが空で、EXR には保存できません。NPY で書き出してください</translation>
    </message>
    <message>
        <source>the code must define %1 evaluate(Site at)</source>
        <translation>コードで %1 evaluate(Site at) を定義する必要があります</translation>
    </message>
    <message>
        <source>the code stops in the middle of something</source>
        <translation>コードが途中で終わっています</translation>
    </message>
    <message>
        <source>the computer has too little free memory for the preset and its files</source>
        <translation>プリセットとそのファイルを扱うには、コンピューターの空きメモリが足りません</translation>
    </message>
    <message>
        <source>the coordinate %1 is beyond the limit of %2</source>
        <translation>座標 %1 が上限の %2 を超えています</translation>
    </message>
    <message>
        <source>the detectors add up to %1 objects; the limit is %2</source>
        <translation>検出器のオブジェクトが合計 %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>the display offers no OpenGL 4.5 context; install or update the graphics driver</source>
        <translation>ディスプレイが OpenGL 4.5 のコンテキストを提供していません。グラフィックスドライバーをインストールまたは更新してください</translation>
    </message>
    <message>
        <source>the graphics driver has reset the GPU, as it does after a fault or a step that takes seconds</source>
        <translation>グラフィックスドライバーが GPU をリセットしました。障害の後や、1 ステップに数秒かかったときに起こります</translation>
    </message>
    <message>
        <source>the grid would have %1 cells with its rim, and the limit is %2</source>
        <translation>グリッドが外周を含めて %1 セルになりますが、上限は %2 です</translation>
    </message>
    <message>
        <source>the gutters leave nothing of a cell</source>
        <translation>余白だけでセルが埋まってしまいます</translation>
    </message>
    <message>
        <source>the header has no &quot;%1&quot; column; a track needs time, id, x, y and depth</source>
        <translation>ヘッダーに「%1」列がありません。トラックには time、id、x、y、depth が必要です</translation>
    </message>
    <message>
        <source>the heading &quot;%1&quot; is unclear: give %2 once, with times in seconds and lengths in metres</source>
        <translation>見出し「%1」があいまいです。%2 は 1 回だけ書き、時間は秒、長さはメートルにしてください</translation>
    </message>
    <message>
        <source>the image cannot be encoded: %1</source>
        <translation>画像をエンコードできません: %1</translation>
    </message>
    <message>
        <source>the index at %1 nm is %2, but a clear liquid&apos;s is above 1</source>
        <translation>%1 nm での屈折率が %2 ですが、透明な液体の屈折率は 1 より大きい値です</translation>
    </message>
    <message>
        <source>the kernel %1 has more than the 16 reads or 8 writes that Direct3D 11 allows; use the reference kernels, or fewer pictures</source>
        <translation>カーネル %1 が、Direct3D 11 の上限（読み取り 16、書き込み 8）を超えています。「リファレンス」のカーネルを使うか、画像を減らしてください</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice in one object</source>
        <translation>キー「%1」が 1 つのオブジェクトに 2 回あります</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>キー「%1」がありません</translation>
    </message>
    <message>
        <source>the liquid is at rest after %1 steps, so there is no error to measure; stir it with a track</source>
        <translation>%1 ステップ後に液体が静止しているため、測る誤差がありません。トラックでかき混ぜてください</translation>
    </message>
    <message>
        <source>the liquid would leak through a hole at %1, %2, %3 m</source>
        <translation>%1, %2, %3 m にある穴から液体が漏れます</translation>
    </message>
    <message>
        <source>the liquid would run out at %1, %2, %3 m: the walls hold it only up to a level of %4 m</source>
        <translation>%1, %2, %3 m から液体があふれます。壁でためられるのはレベル %4 m までです</translation>
    </message>
    <message>
        <source>the liquid would take %1 particles, and the limit is %2; use larger cells</source>
        <translation>液体にパーティクルが %1 個必要になりますが、上限は %2 個です。セルを大きくしてください</translation>
    </message>
    <message>
        <source>the liquid&apos;s weight and tension need more than %1 substeps, so it will be too soft; use larger cells or a shorter step</source>
        <translation>液体の重さと張力に必要なサブステップ数が %1 を超えるため、柔らかくなりすぎます。セルを大きくするか、ステップを短くしてください</translation>
    </message>
    <message>
        <source>the list holds %1; the limit is %2</source>
        <translation>リストの要素が %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>the material library &quot;%1&quot; is missing</source>
        <translation>マテリアルライブラリ「%1」がありません</translation>
    </message>
    <message>
        <source>the name must end in .npy or .exr</source>
        <translation>名前の末尾は .npy か .exr にしてください</translation>
    </message>
    <message>
        <source>the node type &quot;%1&quot; has no GLSL function</source>
        <translation>ノードタイプ「%1」に GLSL 関数がありません</translation>
    </message>
    <message>
        <source>the page gives %1 twice</source>
        <translation>ページに %1 が 2 回あります</translation>
    </message>
    <message>
        <source>the page has no %1 for visible light: its range is %2 to %3 µm</source>
        <translation>ページに可視光の %1 がありません。範囲は %2～%3 µm です</translation>
    </message>
    <message>
        <source>the page has no %1</source>
        <translation>ページに %1 がありません</translation>
    </message>
    <message>
        <source>the preset has no Audio node to play a recording into</source>
        <translation>プリセットに、音源を再生する「オーディオ」ノードがありません</translation>
    </message>
    <message>
        <source>the preset has no Display node, so nothing is shown</source>
        <translation>プリセットに「ディスプレイ」ノードがないため、何も表示されません</translation>
    </message>
    <message>
        <source>the preset has no Tracking node to play a track into</source>
        <translation>プリセットに、トラックを再生する「トラッキング」ノードがありません</translation>
    </message>
    <message>
        <source>the preset shows no liquid whose quality could be chosen</source>
        <translation>プリセットの表示に、品質を選べる液体がありません</translation>
    </message>
    <message>
        <source>the preset shows no solver to replace</source>
        <translation>プリセットの表示に、置き換えられるソルバーがありません</translation>
    </message>
    <message>
        <source>the recordings add up to more than %1 hours</source>
        <translation>音源の合計が %1 時間を超えています</translation>
    </message>
    <message>
        <source>the saved state has no %1 of %2 by %3 cells</source>
        <translation>保存された状態に %2 × %3 セルの %1 がありません</translation>
    </message>
    <message>
        <source>the scene is not exported: the effect runs on a flat surface</source>
        <translation>シーンはエクスポートされません。エフェクトは平面上で動作します</translation>
    </message>
    <message>
        <source>the shorter side spans fewer than %1 flow cells; widen it or add cells</source>
        <translation>短辺のフローセルが %1 個未満です。幅を広げるか、セルを増やしてください</translation>
    </message>
    <message>
        <source>the stage &quot;%1&quot; wrote NaN or infinity into %2 at step %3</source>
        <translation>ステップ %3 でステージ「%1」が %2 に NaN または無限大を書き込みました</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; cannot read EXR; choose a PNG format</source>
        <translation>ターゲット「%1」は EXR を読めません。PNG 形式を選んでください</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds a liquid&apos;s free surface, and this preset has none; wire Waves or Shallow water to a Water view</source>
        <translation>ターゲット「%1」は液体の自由表面を保存しますが、このプリセットにはありません。「波」か「浅水」を「水面ビュー」に接続してください</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds a liquid&apos;s surface as a mesh, and particles have none; the target &quot;ply&quot; holds their points</source>
        <translation>ターゲット「%1」は液面をメッシュとして保存しますが、パーティクルにはメッシュがありません。ターゲット「ply」なら点を保存できます</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds particles, and this preset has none; wire FLIP or PBF to a Scene view</source>
        <translation>ターゲット「%1」はパーティクルを保存しますが、このプリセットにはありません。FLIP か PBF を「シーンビュー」に接続してください</translation>
    </message>
    <message>
        <source>the target &quot;%1&quot; holds the velocity of a liquid of particles, and this preset has none; for a flat flow, turn on fga or vf and export a flipbook</source>
        <translation>ターゲット「%1」はパーティクル液体の速度を保存しますが、このプリセットにはありません。平面の流れでは、fga か vf をオンにしてフリップブックをエクスポートしてください</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; is not formula 1 to 9, or tabulated n, k or nk</source>
        <translation>タイプ「%1」は formula 1～9 でも、tabulated n、k、nk でもありません</translation>
    </message>
    <message>
        <source>the wire from %1 cannot run through a %2 node</source>
        <translation>%1 からのワイヤーは %2 ノードを通せません</translation>
    </message>
    <message>
        <source>the wired nodes hold %1 values and ramp stops; the limit is %2</source>
        <translation>接続されたノードの値とランプのストップが合計 %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>the wires form a cycle: %1</source>
        <translation>ワイヤーが循環しています: %1</translation>
    </message>
    <message>
        <source>there are %1 Audio nodes; the limit is %2</source>
        <translation>「オーディオ」ノードが %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>there are %1 signals; the limit is %2</source>
        <translation>シグナルが %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>there are more frames than cells</source>
        <translation>フレーム数がセル数を超えています</translation>
    </message>
    <message>
        <source>there are more particles than texels in a block</source>
        <translation>パーティクル数が 1 ブロックのテクセル数を超えています</translation>
    </message>
    <message>
        <source>there are no strokes; drag in the viewport while it plays</source>
        <translation>ストロークがありません。再生中にビューポートでドラッグしてください</translation>
    </message>
    <message>
        <source>there is no %1; the channels of %2 are %3</source>
        <translation>%1 はありません。%2 のチャンネルは %3 です</translation>
    </message>
    <message>
        <source>there is no font for labels; install one, such as DejaVu</source>
        <translation>ラベル用のフォントがありません。DejaVu などをインストールしてください</translation>
    </message>
    <message>
        <source>there is no step to inspect yet</source>
        <translation>調べられるステップがまだありません</translation>
    </message>
    <message>
        <source>there would be %1 specks and particles, and the limit is %2; use a smaller pool or larger cells</source>
        <translation>微粒子とパーティクルが合計 %1 個になりますが、上限は %2 個です。「プール」を小さくするか、セルを大きくしてください</translation>
    </message>
    <message>
        <source>this %1 closes nothing</source>
        <translation>この %1 に対応する開き括弧がありません</translation>
    </message>
    <message>
        <source>this %1 is never closed</source>
        <translation>この %1 が閉じられていません</translation>
    </message>
    <message>
        <source>this was baked on a software renderer, at the preset&apos;s lighter settings for one; on a GPU it comes out finer</source>
        <translation>ソフトウェアレンダラー上で、プリセットのそれ用の軽い設定を使ってベイクしました。GPU ではより精細になります</translation>
    </message>
    <message>
        <source>two controls have this name</source>
        <translation>この名前のコントロールが 2 つあります</translation>
    </message>
    <message>
        <source>two parameters or inputs are named &quot;%1&quot;</source>
        <translation>「%1」という名前のパラメーターまたは入力が 2 つあります</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; did you mean &quot;%3&quot;?</source>
        <translation>不明な%1「%2」です。「%3」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; the choices are %3</source>
        <translation>不明な%1「%2」です。選択肢は %3 です</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;; there are none here</source>
        <translation>不明な%1「%2」です。ここには選択肢がありません</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>不明なキーです。ここで使えるキーは %1 です</translation>
    </message>
    <message>
        <source>unknown statements such as &quot;%1&quot; are left out</source>
        <translation>「%1」などの不明な文は省かれます</translation>
    </message>
    <message>
        <source>vertex colours that are not three numbers are left out</source>
        <translation>3 つの数値でない頂点カラーは省かれます</translation>
    </message>
    <message>
        <source>was left as you had it; delete it to get the new one</source>
        <translation>元のまま残しました。新しいものが必要な場合は削除してください</translation>
    </message>
    <message>
        <source>was saved by a newer Seafire; save under another name</source>
        <translation>新しいバージョンの Seafire で保存されています。別の名前で保存してください</translation>
    </message>
    <message>
        <source>what it did is baked, but its triangles are not exported</source>
        <translation>効果はベイクされますが、三角形はエクスポートされません</translation>
    </message>
    <message>
        <source>what it did is in the baked files</source>
        <translation>効果はベイクしたファイルに含まれます</translation>
    </message>
    <message>
        <source>what its bands did is baked, without the sound</source>
        <translation>帯域の効果はベイクされますが、音は含まれません</translation>
    </message>
    <message>
        <source>would lie outside the export&apos;s folder</source>
        <translation>エクスポート先フォルダーの外になってしまいます</translation>
    </message>
    <message>
        <source>the ids &quot;%1&quot; and &quot;%2&quot; differ only in letter case; spell one object alike, or rename the other</source>
        <translation>ID「%1」と「%2」は大文字と小文字だけが異なります。同じオブジェクトなら表記をそろえ、別のものなら名前を変えてください</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>unavailable</source>
        <translation>取得不可</translation>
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
        <translation>ソフトウェアレンダラー（実時間で計測）: %1</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>The GPU time that one step may take</source>
        <translation>1 ステップに使える GPU 時間</translation>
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
        <translation>メッシュ (*.obj)</translation>
    </message>
    <message>
        <source>;;All files (*)</source>
        <translation>;;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>Choose a file (Ctrl+Return)</source>
        <translation>ファイルを選択 (Ctrl+Return)</translation>
    </message>
    <message>
        <source>RefractiveIndex.INFO pages (*.yml *.yaml)</source>
        <translation>RefractiveIndex.INFO のページ (*.yml *.yaml)</translation>
    </message>
    <message>
        <source>Heightmaps (*.png *.exr)</source>
        <translation>ハイトマップ (*.png *.exr)</translation>
    </message>
    <message>
        <source>Pictures and tracks (*.png *.exr *.hdr *.csv)</source>
        <translation>画像とトラック (*.png *.exr *.hdr *.csv)</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>ファイルを選択</translation>
    </message>
</context>
<context>
    <name>GraphEdits</name>
    <message>
        <source>Nothing was added: %1</source>
        <translation>何も追加されませんでした: %1</translation>
    </message>
    <message>
        <source>add node</source>
        <translation>ノードの追加</translation>
    </message>
    <message>
        <source>insert node</source>
        <translation>ノードの挿入</translation>
    </message>
    <message>
        <source>replace %1</source>
        <translation>%1 の置き換え</translation>
    </message>
    <message>
        <source>move node</source>
        <translation>ノードの移動</translation>
    </message>
    <message>
        <source>move nodes</source>
        <translation>ノードの移動</translation>
    </message>
    <message>
        <source>move frame</source>
        <translation>フレームの移動</translation>
    </message>
    <message>
        <source>delete node</source>
        <translation>ノードの削除</translation>
    </message>
    <message>
        <source>delete nodes</source>
        <translation>ノードの削除</translation>
    </message>
    <message>
        <source>delete frame</source>
        <translation>フレームの削除</translation>
    </message>
    <message>
        <source>bypass</source>
        <translation>バイパス</translation>
    </message>
    <message>
        <source>end bypass</source>
        <translation>バイパスの解除</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes: %1</source>
        <translation>クリップボードにノードがありません: %1</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>add frame</source>
        <translation>フレームの追加</translation>
    </message>
    <message>
        <source>describe frame</source>
        <translation>フレームの説明の編集</translation>
    </message>
    <message>
        <source>tidy</source>
        <translation>整列</translation>
    </message>
</context>
<context>
    <name>GraphPopups</name>
    <message>
        <source>now %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>ノードを検索</translation>
    </message>
    <message>
        <source>Search nodes that fit this wire</source>
        <translation>このワイヤーに合うノードを検索</translation>
    </message>
    <message>
        <source>Search ports of type %1</source>
        <translation>%1 型のポートを検索</translation>
    </message>
    <message>
        <source>Search nodes that take %1</source>
        <translation>%1 を受け取るノードを検索</translation>
    </message>
    <message>
        <source>Search nodes that give %1</source>
        <translation>%1 を出力するノードを検索</translation>
    </message>
    <message>
        <source>Search parameters to drive</source>
        <translation>駆動するパラメーターを検索</translation>
    </message>
    <message>
        <source>Nothing in the graph takes a new wire from %1</source>
        <translation>%1 から新しく接続できるものがグラフにありません</translation>
    </message>
    <message>
        <source>Wire %1 to</source>
        <translation>%1 の接続先</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接続先</translation>
    </message>
    <message>
        <source>From</source>
        <translation>接続元</translation>
    </message>
    <message>
        <source>This node has no wires</source>
        <translation>このノードにはワイヤーがありません</translation>
    </message>
    <message>
        <source>Search wires</source>
        <translation>ワイヤーを検索</translation>
    </message>
    <message>
        <source>This node has no values to edit</source>
        <translation>このノードには編集できる値がありません</translation>
    </message>
    <message>
        <source>Search values</source>
        <translation>値を検索</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>%1 個を破棄</translation>
    </message>
    <message>
        <source>Drops %1.</source>
        <translation>%1 は破棄されます。</translation>
    </message>
    <message>
        <source>No other node has ports for the wires of %1</source>
        <translation>%1 のワイヤーに合うポートを持つノードはほかにありません</translation>
    </message>
    <message>
        <source>Replace %1 with</source>
        <translation>%1 の置き換え先</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Search this graph</source>
        <translation>このグラフを検索</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>On a parameter</source>
        <translation>パラメーター上</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>値を入力</translation>
    </message>
    <message>
        <source>Return, or a digit</source>
        <translation>Return または数字キー</translation>
    </message>
    <message>
        <source>Nudge a number, or choose a stop or key</source>
        <translation>数値の微調整、ストップやキーの選択</translation>
    </message>
    <message>
        <source>Left,  Right</source>
        <translation>Left,  Right</translation>
    </message>
    <message>
        <source>Add or remove a stop or key</source>
        <translation>ストップやキーの追加・削除</translation>
    </message>
    <message>
        <source>Insert,  Del</source>
        <translation>Insert,  Del</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Animate it, or make it a control</source>
        <translation>アニメーション化、コントロール化</translation>
    </message>
    <message>
        <source>Menu,  Shift+F10</source>
        <translation>Menu,  Shift+F10</translation>
    </message>
    <message>
        <source>Rename a control</source>
        <translation>コントロールの名前を変更</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move a control</source>
        <translation>コントロールを移動</translation>
    </message>
    <message>
        <source>Ctrl+Up,  Ctrl+Down</source>
        <translation>Ctrl+Up,  Ctrl+Down</translation>
    </message>
    <message>
        <source>In code</source>
        <translation>コード内</translation>
    </message>
    <message>
        <source>Run it now</source>
        <translation>すぐに実行</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Indent or outdent</source>
        <translation>インデントの増減</translation>
    </message>
    <message>
        <source>Tab,  Shift+Tab</source>
        <translation>Tab,  Shift+Tab</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Leave the code</source>
        <translation>コードの編集を終了</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>About</source>
        <translation>バージョン情報</translation>
    </message>
    <message>
        <source>Seafire %1</source>
        <translation>Seafire %1</translation>
    </message>
    <message>
        <source>An editor for real-time liquid effects.

Seafire&apos;s own code is under the MIT licence. This program includes QCustomPlot, so as a whole it is distributed under the GNU General Public License, version 3, with no warranty. What you make with it is yours.</source>
        <translation>リアルタイム液体エフェクトのエディターです。

Seafire 自体のコードは MIT ライセンスです。このプログラムは QCustomPlot を含むため、全体としては GNU 一般公衆ライセンス（GPL）バージョン 3 のもと、無保証で配布されます。これを使って作ったものは、あなたのものです。</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>使用ライブラリ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>ショートカット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Seafire</source>
        <translation>Seafire について(&amp;A)</translation>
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
        <translation>速さ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Speed X</source>
        <translation>速さ X</translation>
    </message>
    <message>
        <source>Speed Y</source>
        <translation>速さ Y</translation>
    </message>
    <message>
        <source>Save Field</source>
        <translation>フィールドを保存</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>OpenEXR image (*.exr)</source>
        <translation>OpenEXR 画像 (*.exr)</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>La&amp;nguage</source>
        <translation>言語(&amp;N)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LostGpu</name>
    <message>
        <source>The Effect Has Stopped</source>
        <translation>エフェクトが停止しました</translation>
    </message>
    <message>
        <source>The effect has stopped: %1.

Your preset is unharmed, and can be edited and saved. To see it again, restart Seafire.</source>
        <translation>エフェクトが停止しました: %1。

プリセットは無事で、編集も保存もできます。もう一度表示するには、Seafire を再起動してください。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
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
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Polygons split</source>
        <translation>分割したポリゴン</translation>
    </message>
    <message>
        <source>Faces without area</source>
        <translation>面積のない面</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>開いたエッジ</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>非多様体エッジ</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>三角形 %1 個</translation>
    </message>
    <message>
        <source>%1 open edges</source>
        <translation>開いたエッジ %1 本</translation>
    </message>
    <message>
        <source>%1 non-manifold edges</source>
        <translation>非多様体エッジ %1 本</translation>
    </message>
    <message>
        <source>%1 faces without area</source>
        <translation>面積のない面 %1 個</translation>
    </message>
    <message>
        <source>That is large. Is the file in other units?</source>
        <translation>かなり大きいサイズです。ファイルの単位が違いませんか？</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>That is tiny. Is the file in other units?</source>
        <translation>かなり小さいサイズです。ファイルの単位が違いませんか？</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
</context>
<context>
    <name>Nodes</name>
    <message>
        <source>1 during a pulse, and otherwise 0.</source>
        <translation>パルスの間は 1、それ以外は 0 です。</translation>
    </message>
    <message>
        <source>1 inside a shape and 0 outside. It can drive leaf nodes, but not a solver.</source>
        <translation>シェイプの内側で 1、外側で 0 になります。リーフノードは駆動できますが、ソルバーは駆動できません。</translation>
    </message>
    <message>
        <source>250,000 position-based particles run down a tank, climb its far wall and break. It is that solver&apos;s benchmark.</source>
        <translation>25 万個の位置ベースのパーティクルがタンクを流れ、奥の壁を駆け上がって砕けます。このソルバーのベンチマークです。</translation>
    </message>
    <message>
        <source>3D forces</source>
        <translation>3D フォース</translation>
    </message>
    <message>
        <source>A 2D effect, draped from above over the meshes and the floor.</source>
        <translation>メッシュと床に上からかぶせる 2D エフェクトです。</translation>
    </message>
    <message>
        <source>A Look, whose colours shine in the liquid.</source>
        <translation>液体の中で色が光る「ルック」です。</translation>
    </message>
    <message>
        <source>A PNG of 8 or 16 bits, or an EXR; of a colour picture, red. A relative name starts at the preset&apos;s folder.</source>
        <translation>8 または 16 ビットの PNG か、EXR です。カラー画像では赤を使います。相対パスはプリセットのフォルダーが基準です。</translation>
    </message>
    <message>
        <source>A PNG. A relative name starts at the preset&apos;s folder.</source>
        <translation>PNG です。相対パスはプリセットのフォルダーが基準です。</translation>
    </message>
    <message>
        <source>A RefractiveIndex.INFO page that gives the index. A relative name starts at the preset&apos;s folder.</source>
        <translation>屈折率を与える RefractiveIndex.INFO のページです。相対パスはプリセットのフォルダーが基準です。</translation>
    </message>
    <message>
        <source>A RefractiveIndex.INFO page whose table of k gives the absorption.</source>
        <translation>k の表から吸収を求める RefractiveIndex.INFO のページです。</translation>
    </message>
    <message>
        <source>A Wavefront OBJ. A relative name starts at the preset&apos;s folder.</source>
        <translation>Wavefront OBJ です。相対パスはプリセットのフォルダーが基準です。</translation>
    </message>
    <message>
        <source>A ball for each particle, or one surface with the Liquid&apos;s own index, colour and cloudiness.</source>
        <translation>パーティクルごとの球か、「液体」の屈折率、色、濁りを持つ 1 つのサーフェスです。</translation>
    </message>
    <message>
        <source>A basin of particles that a recording moves and lights. Drop in your own sound or mesh.</source>
        <translation>音源に合わせて動き、光るパーティクルの水槽です。手持ちの音やメッシュをドロップできます。</translation>
    </message>
    <message>
        <source>A basin one wavelength long, released from rest. Its period follows the dispersion relation of the liquid.</source>
        <translation>1 波長分の長さの水槽を、静止状態から解放します。周期は液体の分散関係に従います。</translation>
    </message>
    <message>
        <source>A campfire at night. Drag through it to draw with flame.</source>
        <translation>夜のたき火です。ドラッグすると炎で描けます。</translation>
    </message>
    <message>
        <source>A chequerboard of counter-rotating vortices, the Taylor-Green pattern.</source>
        <translation>互いに逆回転する渦を市松状に並べた、テイラー・グリーンのパターンです。</translation>
    </message>
    <message>
        <source>A colour at each place.</source>
        <translation>各位置の色です。</translation>
    </message>
    <message>
        <source>A colour for the code, as p_color.</source>
        <translation>コードで p_color として使える色です。</translation>
    </message>
    <message>
        <source>A dam across the middle of a 2 m channel vanishes. Nothing holds the water back, not even friction.</source>
        <translation>2 m の水路の中央にあるダムが消えます。水を押しとどめるものはなく、摩擦もありません。</translation>
    </message>
    <message>
        <source>A denser liquid is slowed less by the same viscosity, and its ripples run slower.</source>
        <translation>密度が高い液体ほど、同じ粘度でも減速しにくく、さざ波は遅く進みます。</translation>
    </message>
    <message>
        <source>A disc, or a ring.</source>
        <translation>円盤またはリングです。</translation>
    </message>
    <message>
        <source>A knot that leads a wire of any type round other nodes.</source>
        <translation>任意の型のワイヤーに、ほかのノードを迂回させる中継点です。</translation>
    </message>
    <message>
        <source>A level floor out to the horizon, or none.</source>
        <translation>地平線まで続く水平な床か、床なしです。</translation>
    </message>
    <message>
        <source>A lid drags the liquid in a 1 m box. The Reynolds number is 1 over the viscosity.</source>
        <translation>1 m の箱の中の液体を、ふたが引きずります。レイノルズ数は粘度の逆数です。</translation>
    </message>
    <message>
        <source>A liquid spreads over an oak table. Drag a finger through it.</source>
        <translation>オークのテーブルに液体が広がります。指でなぞってみてください。</translation>
    </message>
    <message>
        <source>A liquid, drawn as a ball for each particle or as one surface.</source>
        <translation>パーティクルごとの球か、1 つのサーフェスとして描画する液体です。</translation>
    </message>
    <message>
        <source>A long, steady wave that rolls across the pond.</source>
        <translation>池を渡っていく、長く安定した波です。</translation>
    </message>
    <message>
        <source>A meandering band across the whole domain.</source>
        <translation>ドメイン全体を横切る、蛇行した帯です。</translation>
    </message>
    <message>
        <source>A number for the code, as p_a.</source>
        <translation>コードで p_a として使える数値です。</translation>
    </message>
    <message>
        <source>A number for the code, as p_b.</source>
        <translation>コードで p_b として使える数値です。</translation>
    </message>
    <message>
        <source>A point on the waterline.</source>
        <translation>水際線上の 1 点です。</translation>
    </message>
    <message>
        <source>A real liquid&apos;s constants, from which a solver takes its motion and a view its light.</source>
        <translation>実在する液体の定数です。ソルバーは動きを、ビューは光をここから求めます。</translation>
    </message>
    <message>
        <source>A rectangle with rounded corners.</source>
        <translation>角の丸い長方形です。</translation>
    </message>
    <message>
        <source>A river of molten rock creeps round boulders, and cracks as it cools.</source>
        <translation>溶けた岩の川が大岩を回り込んでゆっくり流れ、冷えながらひび割れます。</translation>
    </message>
    <message>
        <source>A rope of slime drapes over a ring, stretches, and bounces when the ring is tugged.</source>
        <translation>ひも状のスライムがリングに垂れかかって伸び、リングを引くと弾みます。</translation>
    </message>
    <message>
        <source>A shape painted in the viewport.</source>
        <translation>ビューポートでペイントしたシェイプです。</translation>
    </message>
    <message>
        <source>A shore that rises out of a level sea floor, with cusps, a bar and fine relief. Its waterline is at height zero.</source>
        <translation>平らな海底から立ち上がる岸で、カスプ、砂州、細かな起伏があります。水際線の高さは 0 です。</translation>
    </message>
    <message>
        <source>A slow vortex about the middle, while the bass and the mids are both strong.</source>
        <translation>低音と中音がどちらも強い間、中央の周りにゆっくりした渦を作ります。</translation>
    </message>
    <message>
        <source>A spark loops through the night, shedding glitter that shifts in colour.</source>
        <translation>火花が夜空に輪を描き、色の移ろうきらめきを散らします。</translation>
    </message>
    <message>
        <source>A speck&apos;s width, in particle spacings. Larger bubbles rise faster.</source>
        <translation>パーティクル間隔を単位とした微粒子の幅です。大きい気泡ほど速く浮上します。</translation>
    </message>
    <message>
        <source>A standing contact stimulates as if it moved this fast.</source>
        <translation>静止した接触も、この速さで動いているものとして刺激を与えます。</translation>
    </message>
    <message>
        <source>A steady push in one direction, with gusts.</source>
        <translation>突風を伴って、一方向に押し続けます。</translation>
    </message>
    <message>
        <source>A steady push with gusts, on the top of a liquid of particles and on its spray.</source>
        <translation>パーティクル液体の上部としぶきを、突風を伴って押し続けます。</translation>
    </message>
    <message>
        <source>A thread of honey coils on a saucer, heaps up and spreads.</source>
        <translation>糸状のはちみつが皿の上でとぐろを巻き、積み重なって広がります。</translation>
    </message>
    <message>
        <source>A thread of smoke rises, wavers and breaks into curls.</source>
        <translation>一筋の煙が立ちのぼり、揺らいで渦に崩れます。</translation>
    </message>
    <message>
        <source>A tiled pool in the sun. Touch it, or fill it with another liquid.</source>
        <translation>日差しの中のタイル張りのプールです。触れたり、別の液体で満たしたりできます。</translation>
    </message>
    <message>
        <source>A tiling PNG whose red channel breaks up the dye. Leave it empty for the built-in noise.</source>
        <translation>赤チャンネルで染料にむらを付ける、タイリング可能な PNG です。空欄なら内蔵のノイズを使います。</translation>
    </message>
    <message>
        <source>A value set at moments in time.</source>
        <translation>時刻ごとに設定する値です。</translation>
    </message>
    <message>
        <source>A value that swings between two others.</source>
        <translation>2 つの値の間を往復する値です。</translation>
    </message>
    <message>
        <source>A value that wanders smoothly between two others.</source>
        <translation>2 つの値の間を滑らかにさまよう値です。</translation>
    </message>
    <message>
        <source>A walker leaves deep prints in fresh snow under a low sun.</source>
        <translation>低い日差しの中、歩行者が新雪に深い足跡を残します。</translation>
    </message>
    <message>
        <source>A walker wades through a night sea and sets its plankton alight.</source>
        <translation>歩行者が夜の海を歩き、プランクトンを光らせます。</translation>
    </message>
    <message>
        <source>A whole number in seven-segment figures. Wire a signal to it for a counter or a clock.</source>
        <translation>7 セグメント表示の整数です。シグナルを接続すると、カウンターや時計になります。</translation>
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
        <translation>アッベ数</translation>
    </message>
    <message>
        <source>About how far the tops rise and the hollows sink.</source>
        <translation>頂が盛り上がり、くぼみが沈むおおよその量です。</translation>
    </message>
    <message>
        <source>Absorption page</source>
        <translation>吸収のページ</translation>
    </message>
    <message>
        <source>Absorption per m</source>
        <translation>1 m あたりの吸収</translation>
    </message>
    <message>
        <source>Acceleration for each kelvin of heat. Air at room temperature gives 0.033.</source>
        <translation>熱 1 ケルビンあたりの加速度です。室温の空気では 0.033 です。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Accelerations along the box&apos;s floor, added together.</source>
        <translation>ボックスの床に沿った加速度で、合算されます。</translation>
    </message>
    <message>
        <source>Accelerations in any direction, added together.</source>
        <translation>任意の方向の加速度で、合算されます。</translation>
    </message>
    <message>
        <source>Accelerations, added together.</source>
        <translation>加速度で、合算されます。</translation>
    </message>
    <message>
        <source>Acetone</source>
        <translation>アセトン</translation>
    </message>
    <message>
        <source>Across.</source>
        <translation>横方向です。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Added at the centres of swirls. Keep it lighter than the shear colours.</source>
        <translation>渦の中心に加算されます。せん断の色より明るくしてください。</translation>
    </message>
    <message>
        <source>Added by the amount of dye, from the faintest edge to the core.</source>
        <translation>ごく薄い縁からコアまで、染料の量に応じて加算されます。</translation>
    </message>
    <message>
        <source>Added to the ramps. Start from a Sample node to colour by heat, speed or light.</source>
        <translation>ランプに加算されます。熱、速さ、光で色を付けるには「サンプル」ノードから始めます。</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>移流</translation>
    </message>
    <message>
        <source>All frames in one picture, or a file for each. An engine&apos;s package always gets an atlas.</source>
        <translation>全フレームを 1 枚の画像にまとめるか、1 フレームずつファイルにします。エンジン用パッケージでは常にアトラスです。</translation>
    </message>
    <message>
        <source>All three bands together.</source>
        <translation>3 つの帯域の全体です。</translation>
    </message>
    <message>
        <source>Along its own axes. The shorter sides grow to whole cells, away from its lowest corner.</source>
        <translation>自身の軸に沿ったサイズです。短い辺は、最小側の角を基準にセルの整数倍まで伸びます。</translation>
    </message>
    <message>
        <source>Along the box&apos;s axes. What lies beyond the box or in a wall is left out.</source>
        <translation>ボックスの軸に沿ったサイズです。ボックスの外や壁の中の部分は省かれます。</translation>
    </message>
    <message>
        <source>Along.</source>
        <translation>縦方向です。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Ambient colour</source>
        <translation>環境色</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>An OBJ placed in the world, as a container, an obstacle or scenery. The world is in metres, with y up.</source>
        <translation>容器、障害物、背景物としてワールドに置く OBJ です。ワールドの単位はメートルで、y が上です。</translation>
    </message>
    <message>
        <source>An acceleration at each place in the liquid.</source>
        <translation>液体内の各位置の加速度です。</translation>
    </message>
    <message>
        <source>An acceleration at each place.</source>
        <translation>各位置の加速度です。</translation>
    </message>
    <message>
        <source>An artistic multiplier of the liquid&apos;s viscosity, which holds a thin film back. 0 turns that off.</source>
        <translation>薄い膜の流れを抑える液体の粘度に掛ける、演出用の倍率です。0 で無効になります。</translation>
    </message>
    <message>
        <source>An artistic multiplier of the liquid&apos;s viscosity. It calms short ripples before long waves.</source>
        <translation>液体の粘度に掛ける演出用の倍率です。長い波より先に、短いさざ波を静めます。</translation>
    </message>
    <message>
        <source>An artistic multiplier on sea water&apos;s shear stress. Real cells need 280 /s, which no coarse grid resolves.</source>
        <translation>海水のせん断応力に掛ける演出用の倍率です。実際の細胞には 280 /s が必要ですが、粗いグリッドでは解像できません。</translation>
    </message>
    <message>
        <source>An artistic multiplier on the liquid&apos;s shear stress, since particles miss the finest eddies. Water needs about 10 in a glass and 100 in a pond; a thick liquid needs far less than 1.</source>
        <translation>パーティクルでは最も細かい渦を捉えられないため、液体のせん断応力に掛ける演出用の倍率です。水ならコップで約 10、池で約 100 が必要で、高粘度の液体では 1 よりはるかに小さくします。</translation>
    </message>
    <message>
        <source>An artistic multiplier. The grid&apos;s own smoothing hides the viscosity of every thin liquid unless it is raised.</source>
        <translation>演出用の倍率です。上げないと、低粘度の液体の粘度はどれもグリッド自体の平滑化に埋もれます。</translation>
    </message>
    <message>
        <source>An equirectangular Radiance .hdr, EXR or PNG. Its sun is found, and casts the shadows and the caustics.</source>
        <translation>正距円筒図法の Radiance .hdr、EXR、PNG です。太陽が検出され、影とコースティクスを落とします。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Another seed gives other noise, patches and sparkle.</source>
        <translation>シードを変えると、ノイズ、むら、きらめきが変わります。</translation>
    </message>
    <message>
        <source>Any wire.</source>
        <translation>任意のワイヤーです。</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>表示どおり</translation>
    </message>
    <message>
        <source>At 0 the effect is light. At 1 it is the ground&apos;s own colour, lit by the sun and the sky.</source>
        <translation>0 ではエフェクトは光です。1 では地面自体の色になり、太陽と空に照らされます。</translation>
    </message>
    <message>
        <source>At 0 the legs wade through the liquid. At 1 each foot steps clear and leaves a separate print.</source>
        <translation>0 では脚で液体をかき分けて進みます。1 では一歩ごとに足が離れ、別々の足跡を残します。</translation>
    </message>
    <message>
        <source>At 1 dye filters the ambient colour like ink, in its own hue, where at 0 it hides it.</source>
        <translation>1 では染料がインクのように自身の色相で環境色を透かし、0 では覆い隠します。</translation>
    </message>
    <message>
        <source>At 1 it stirs only warm liquid, fully from 300 K of heat.</source>
        <translation>1 では温かい液体だけをかき混ぜ、熱が 300 K 以上で最大になります。</translation>
    </message>
    <message>
        <source>At 1 its short sides are half circles.</source>
        <translation>1 では短辺が半円になります。</translation>
    </message>
    <message>
        <source>At 1 liquid sticks to the domain&apos;s walls, and at 0 it slides along them.</source>
        <translation>1 では液体がドメインの壁に張り付き、0 では壁に沿って滑ります。</translation>
    </message>
    <message>
        <source>At depth</source>
        <translation>基準の深さ</translation>
    </message>
    <message>
        <source>At which the surface meets a wall. Below 90 the liquid clings and climbs, and above it beads.</source>
        <translation>液面が壁と接する角度です。90 未満では液体が張り付いて登り、90 を超えると玉になります。</translation>
    </message>
    <message>
        <source>Atlas size</source>
        <translation>アトラスサイズ</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Attenuation colour</source>
        <translation>減衰色</translation>
    </message>
    <message>
        <source>Attenuation distance</source>
        <translation>減衰距離</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>オーディオ</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Bakes the viewport&apos;s colours: exposure and tone curve for light, and false colours for data.</source>
        <translation>ビューポートの色をベイクします。光には露出とトーンカーブを、データには疑似カラーを適用します。</translation>
    </message>
    <message>
        <source>Bands of teal and green light that drift across the liquid.</source>
        <translation>液体の上を漂う、青緑と緑の光の帯です。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>帯域</translation>
    </message>
    <message>
        <source>Bar distance</source>
        <translation>砂州の距離</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>砂州</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Basin</source>
        <translation>水槽</translation>
    </message>
    <message>
        <source>Bass top</source>
        <translation>低音の上限</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>低音</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>浜辺</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>ビーズ</translation>
    </message>
    <message>
        <source>Beauty</source>
        <translation>ビューティー</translation>
    </message>
    <message>
        <source>Bed colour</source>
        <translation>水底の色</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>水底</translation>
    </message>
    <message>
        <source>Below this, speed is untouched. Of the excess, a tenth survives each 1/60 s.</source>
        <translation>これ以下の速さは変わりません。超えた分は 1/60 s ごとに 10 分の 1 になります。</translation>
    </message>
    <message>
        <source>Benzene</source>
        <translation>ベンゼン</translation>
    </message>
    <message>
        <source>Beyond this many, the textures hold an even share of the particles, and those grow to keep the volume. PLY files hold all.</source>
        <translation>この数を超えると、テクスチャには均等に間引いたパーティクルが入り、体積を保つよう大きくなります。PLY ファイルにはすべて入ります。</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>バイリニア</translation>
    </message>
    <message>
        <source>Bioluminescent wake</source>
        <translation>生物発光の航跡</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>発生</translation>
    </message>
    <message>
        <source>Blackbody</source>
        <translation>黒体</translation>
    </message>
    <message>
        <source>Bleach</source>
        <translation>ブリーチ</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Blends two colours.</source>
        <translation>2 つの色をブレンドします。</translation>
    </message>
    <message>
        <source>Block corner</source>
        <translation>ブロックの角</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>ブロックサイズ</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Bloom spread</source>
        <translation>ブルームの広がり</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>ブルーム</translation>
    </message>
    <message>
        <source>Boil</source>
        <translation>湧き上がり</translation>
    </message>
    <message>
        <source>Boots plough slowly through wet mud, which oozes back behind them.</source>
        <translation>ブーツがぬかるみをゆっくりかき分け、その後ろに泥がじわりと戻ります。</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>外側の色</translation>
    </message>
    <message>
        <source>Both give the same picture. Compute splats are faster for small particles, and quads for large ones on a card that rasterises well.</source>
        <translation>どちらも同じ画像になります。小さいパーティクルではコンピュートのスプラットが速く、ラスタライズの得意なカードで大きいパーティクルを描くならクアッドが速くなります。</translation>
    </message>
    <message>
        <source>Boulders</source>
        <translation>大岩</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Breaking wave</source>
        <translation>砕ける波</translation>
    </message>
    <message>
        <source>Breeze</source>
        <translation>そよ風</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Broad, slow rings from a few centres. The pond bulges and settles on a beat, and breathes under a rumble.</source>
        <translation>いくつかの中心から広がる、幅広くゆっくりした輪です。池はビートで盛り上がっては静まり、重低音で息づきます。</translation>
    </message>
    <message>
        <source>Bubble life</source>
        <translation>気泡の寿命</translation>
    </message>
    <message>
        <source>Bubbles, foam and spray, where a liquid of particles traps air or its crests tear.</source>
        <translation>パーティクル液体が空気を巻き込む場所や波頭が砕ける場所に生じる、気泡、泡沫、しぶきです。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>Bump detail</source>
        <translation>バンプの細部</translation>
    </message>
    <message>
        <source>Bump size</source>
        <translation>バンプサイズ</translation>
    </message>
    <message>
        <source>Bump speed</source>
        <translation>バンプの速さ</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>バンプ</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Burn rate</source>
        <translation>燃焼速度</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>バースト</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Capillary length</source>
        <translation>毛管長</translation>
    </message>
    <message>
        <source>Carbon disulfide</source>
        <translation>二硫化炭素</translation>
    </message>
    <message>
        <source>Carbon-disulfide</source>
        <translation>二硫化炭素</translation>
    </message>
    <message>
        <source>Caustics</source>
        <translation>コースティクス</translation>
    </message>
    <message>
        <source>Cavity</source>
        <translation>キャビティ</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天井</translation>
    </message>
    <message>
        <source>Cells along the longer side for light and contacts. More give finer filaments.</source>
        <translation>光と接触に使う、長辺方向のセル数です。多いほど筋が細かくなります。</translation>
    </message>
    <message>
        <source>Cells along the longer side for velocity and pressure. More give smaller swirls.</source>
        <translation>速度と圧力に使う、長辺方向のセル数です。多いほど小さな渦ができます。</translation>
    </message>
    <message>
        <source>Cells along the longest side. Twice as many make eight times the particles.</source>
        <translation>最も長い辺のセル数です。2 倍にするとパーティクルは 8 倍になります。</translation>
    </message>
    <message>
        <source>Cells per substep</source>
        <translation>セル/サブステップ</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>チェビシェフ</translation>
    </message>
    <message>
        <source>Checks an export: the F reads as an F, the frames count up, the dot glides up and to the right, and the bump is lit from the top.</source>
        <translation>エクスポートの確認用です。F が F と読め、フレーム番号が増えていき、点が右上へ滑り、バンプが上から照らされていれば正常です。</translation>
    </message>
    <message>
        <source>Chooses another random sequence.</source>
        <translation>別の乱数列を選びます。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Clamps</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>Clouds the liquid. At 10, little shows through a hand&apos;s depth of it.</source>
        <translation>液体を濁らせます。10 では、手のひらほどの深さでほとんど透けなくなります。</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Collision mask</source>
        <translation>衝突マスク</translation>
    </message>
    <message>
        <source>Colour at 1 cm</source>
        <translation>1 cm での色</translation>
    </message>
    <message>
        <source>Colour at 1 m</source>
        <translation>1 m での色</translation>
    </message>
    <message>
        <source>Colour at 1 mm</source>
        <translation>1 mm での色</translation>
    </message>
    <message>
        <source>Colour at 10 cm</source>
        <translation>10 cm での色</translation>
    </message>
    <message>
        <source>Colour at 10 m</source>
        <translation>10 m での色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colour, coverage and height over the domain.</source>
        <translation>ドメイン全体の色、被覆率、高さです。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Column collapse</source>
        <translation>水柱の崩壊</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>Combines two values.</source>
        <translation>2 つの値を演算します。</translation>
    </message>
    <message>
        <source>Composes the light, the shear and the curl into a flat picture with a height.</source>
        <translation>光、せん断、カールを、高さを持つ平面の画像に合成します。</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>コンポジット</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>渦度の強調</translation>
    </message>
    <message>
        <source>Confines the force to a shape. Unwired, it acts everywhere.</source>
        <translation>フォースをシェイプの中に限定します。未接続なら全体に作用します。</translation>
    </message>
    <message>
        <source>Contact angle</source>
        <translation>接触角</translation>
    </message>
    <message>
        <source>Contact fade</source>
        <translation>接触の減衰</translation>
    </message>
    <message>
        <source>Contact gain</source>
        <translation>接触ゲイン</translation>
    </message>
    <message>
        <source>Contact heat</source>
        <translation>接触の熱</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Contrast in the sky, which gives a glossy surface something to mirror.</source>
        <translation>空のコントラストです。光沢のある面に映り込むものができます。</translation>
    </message>
    <message>
        <source>Cool zones</source>
        <translation>寒色ゾーン</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Core ramp</source>
        <translation>コアランプ</translation>
    </message>
    <message>
        <source>Core scale</source>
        <translation>コアスケール</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>カップリング</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>被覆率</translation>
    </message>
    <message>
        <source>Crest length</source>
        <translation>波頭の長さ</translation>
    </message>
    <message>
        <source>Crests</source>
        <translation>波頭</translation>
    </message>
    <message>
        <source>Critical angle</source>
        <translation>臨界角</translation>
    </message>
    <message>
        <source>Crop, lower left</source>
        <translation>クロップ左下</translation>
    </message>
    <message>
        <source>Crop, upper right</source>
        <translation>クロップ右上</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交差波</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>クラウン</translation>
    </message>
    <message>
        <source>Cubic keeps filaments sharp as they travel. Bilinear is softer and cheaper.</source>
        <translation>「キュービック」は流れても筋をシャープに保ちます。「バイリニア」はぼやけますが軽量です。</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>キュービック</translation>
    </message>
    <message>
        <source>Curl noise</source>
        <translation>カールノイズ</translation>
    </message>
    <message>
        <source>Curl ramp</source>
        <translation>カールランプ</translation>
    </message>
    <message>
        <source>Curl scale</source>
        <translation>カールスケール</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Curtain colour</source>
        <translation>カーテンの色</translation>
    </message>
    <message>
        <source>Curtain height</source>
        <translation>カーテンの高さ</translation>
    </message>
    <message>
        <source>Curtains of aurora fold and drift over a mountain lake.</source>
        <translation>山の湖の上で、オーロラのカーテンがひだを作りながら漂います。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Cusp spacing</source>
        <translation>カスプの間隔</translation>
    </message>
    <message>
        <source>Cusps</source>
        <translation>カスプ</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Cycles a second.</source>
        <translation>1 秒あたりのサイクル数です。</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>ダム崩壊</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Darkens the corners.</source>
        <translation>四隅を暗くします。</translation>
    </message>
    <message>
        <source>Decay k, strong</source>
        <translation>減衰 k（強）</translation>
    </message>
    <message>
        <source>Decay k, weak</source>
        <translation>減衰 k（弱）</translation>
    </message>
    <message>
        <source>Deck colour</source>
        <translation>デッキの色</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Density, viscosity, surface tension, elasticity, and index and absorption for each channel.</source>
        <translation>密度、粘度、表面張力、弾性と、チャンネルごとの屈折率と吸収です。</translation>
    </message>
    <message>
        <source>Depth left</source>
        <translation>左の深さ</translation>
    </message>
    <message>
        <source>Depth right</source>
        <translation>右の深さ</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>ディテール</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>検出器</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>検出器</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Discharge</source>
        <translation>放出</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>押し下げ</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>ディスプレイ</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Disturbance</source>
        <translation>外乱</translation>
    </message>
    <message>
        <source>Disturbances</source>
        <translation>外乱</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>発散</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除算</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>ドラフト</translation>
    </message>
    <message>
        <source>Drag coupling</source>
        <translation>引きずりの強さ</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>抵抗</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Draught</source>
        <translation>すきま風</translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation>描画方法</translation>
    </message>
    <message>
        <source>Draws particles and meshes before an orbit camera, with shadows, glass, fog and a mirroring floor.</source>
        <translation>オービットカメラから見たパーティクルとメッシュを、影、ガラス、フォグ、鏡面の床とともに描画します。</translation>
    </message>
    <message>
        <source>Draws the sky, or reads it from a file.</source>
        <translation>空を描画するか、ファイルから読み込みます。</translation>
    </message>
    <message>
        <source>Drip rate</source>
        <translation>滴下レート</translation>
    </message>
    <message>
        <source>Drives ripples that are shorter than a few centimetres.</source>
        <translation>数センチメートルより短いさざ波を動かします。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>しずく</translation>
    </message>
    <message>
        <source>Drops at random places and times, which follow the Clock&apos;s seed. They add no liquid.</source>
        <translation>「クロック」のシードに従い、ランダムな場所と時刻にしずくを落とします。液体は増えません。</translation>
    </message>
    <message>
        <source>Drops of living sea water fall into a bowl, and flash where the water shears.</source>
        <translation>生きた海水のしずくがボウルに落ち、せん断の生じる場所で光ります。</translation>
    </message>
    <message>
        <source>Drops of two inks sink through still water and unfurl.</source>
        <translation>2 色のインクのしずくが、静かな水の中を沈みながら広がります。</translation>
    </message>
    <message>
        <source>Drops on each square metre in a second.</source>
        <translation>1 平方メートル、1 秒あたりのしずくの数です。</translation>
    </message>
    <message>
        <source>Drops, rain, wave makers and breezes, added together.</source>
        <translation>しずく、雨、造波機、そよ風で、合算されます。</translation>
    </message>
    <message>
        <source>Drying</source>
        <translation>乾燥</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>Dye cells</source>
        <translation>染料セル</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>Dynamic viscosity: 0.001 for water, 0.08 for olive oil, 10 for honey.</source>
        <translation>粘性係数です。水は 0.001、オリーブオイルは 0.08、はちみつは 10 です。</translation>
    </message>
    <message>
        <source>EXR</source>
        <translation>EXR</translation>
    </message>
    <message>
        <source>Each stop doubles the brightness.</source>
        <translation>1 段ごとに明るさが 2 倍になります。</translation>
    </message>
    <message>
        <source>Edge fade</source>
        <translation>端のフェード</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Embers are about 1000 K, a candle 1900 K and daylight 6500 K.</source>
        <translation>残り火は約 1000 K、ろうそくは 1900 K、昼光は 6500 K です。</translation>
    </message>
    <message>
        <source>Emissive strength</source>
        <translation>発光の強さ</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>エミッター</translation>
    </message>
    <message>
        <source>Emitters whose heat warms the liquid.</source>
        <translation>熱で液体を温めるエミッターです。</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>エミッター</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>上下の端</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>エンベロープ</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <translation>エタノール</translation>
    </message>
    <message>
        <source>Ethylene glycol</source>
        <translation>エチレングリコール</translation>
    </message>
    <message>
        <source>Ethylene-glycol</source>
        <translation>エチレングリコール</translation>
    </message>
    <message>
        <source>Everything that touches the liquid.</source>
        <translation>液体に触れるものすべてです。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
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
        <translation>フェード</translation>
    </message>
    <message>
        <source>Faster objects push no harder than this, so a jump does not blast the liquid.</source>
        <translation>これより速いオブジェクトでも押す力は増えないため、位置が飛んでも液体が吹き飛びません。</translation>
    </message>
    <message>
        <source>Feeds the swirls that the grid would smooth away.</source>
        <translation>グリッドでならされて消えてしまう渦を補います。</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Field cells</source>
        <translation>フィールドセル</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Fields and ramps</source>
        <translation>フィールドとランプ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>充填</translation>
    </message>
    <message>
        <source>Fills the picture beyond the domain.</source>
        <translation>画像のうち、ドメインの外側を塗ります。</translation>
    </message>
    <message>
        <source>Fine takes four samples a pixel. Draft has coarse shadows, fog and mirror images, and no grain, clouds or depth of field. Auto is draft on a software renderer, and otherwise normal.</source>
        <translation>「高精細」は 1 ピクセルに 4 サンプルを使います。「ドラフト」は影、フォグ、映り込みが粗く、粒状感、雲、被写界深度がありません。「自動」はソフトウェアレンダラーでは「ドラフト」、それ以外では「ノーマル」です。</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>高精細</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>First ink</source>
        <translation>インク 1</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>閃光</translation>
    </message>
    <message>
        <source>Flat view</source>
        <translation>平面ビュー</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Flicker rate</source>
        <translation>ちらつきレート</translation>
    </message>
    <message>
        <source>Flicker size</source>
        <translation>ちらつきサイズ</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>ちらつき</translation>
    </message>
    <message>
        <source>Flipbook</source>
        <translation>フリップブック</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>床の色</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>床の高さ</translation>
    </message>
    <message>
        <source>Floor radius</source>
        <translation>床の半径</translation>
    </message>
    <message>
        <source>Floor reflection</source>
        <translation>床の反射</translation>
    </message>
    <message>
        <source>Floor roughness</source>
        <translation>床の粗さ</translation>
    </message>
    <message>
        <source>Floor tiles</source>
        <translation>床のタイル</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Flow cells</source>
        <translation>フローセル</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>フローマップ</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>Foam life</source>
        <translation>泡沫の寿命</translation>
    </message>
    <message>
        <source>Foam size</source>
        <translation>泡沫のサイズ</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>Fog height</source>
        <translation>フォグの高さ</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>フォグ</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>ひだ</translation>
    </message>
    <message>
        <source>Follows a value with a lag, rising and falling at separate speeds.</source>
        <translation>上昇と下降で別々の速さを使い、遅れて値に追従します。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>Foot length</source>
        <translation>足の長さ</translation>
    </message>
    <message>
        <source>For a liquid with a free surface: its caustics, its normal and its height in each frame.</source>
        <translation>自由表面を持つ液体用です。各フレームのコースティクス、法線、高さを書き出します。</translation>
    </message>
    <message>
        <source>For a solver&apos;s drains.</source>
        <translation>ソルバーの「排水口」に接続します。</translation>
    </message>
    <message>
        <source>For a solver&apos;s emitters.</source>
        <translation>ソルバーの「エミッター」に接続します。</translation>
    </message>
    <message>
        <source>For how long it drains. At 0 it never stops.</source>
        <translation>排水する時間です。0 では止まりません。</translation>
    </message>
    <message>
        <source>For how long it pours. At 0 it never stops.</source>
        <translation>注ぐ時間です。0 では止まりません。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>フォース</translation>
    </message>
    <message>
        <source>Forces that act for one second at a reset, to set the liquid moving.</source>
        <translation>液体を動かし始めるために、リセット時に 1 秒間作用するフォースです。</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>フォース</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Four vortices in a wrapping box, whose energy decays as exp(-4 viscosity t).</source>
        <translation>端がループする箱の中の 4 つの渦です。エネルギーは exp(-4 viscosity t) で減衰します。</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>フラグメント</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>フレームサイズ</translation>
    </message>
    <message>
        <source>Frames in each row of the atlas. At 0 the grid is as square as it can be.</source>
        <translation>アトラスの 1 行あたりのフレーム数です。0 ではできるだけ正方形に近い並びになります。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>From 0 to 1 at each place.</source>
        <translation>各位置で 0～1 の値です。</translation>
    </message>
    <message>
        <source>From a clear sky to a covered one. They never hide the sun.</source>
        <translation>快晴から曇天までです。雲が太陽を隠すことはありません。</translation>
    </message>
    <message>
        <source>From a mirror to a matt surface.</source>
        <translation>鏡面からマットな面までです。</translation>
    </message>
    <message>
        <source>From a tight halo to a wide haze.</source>
        <translation>引き締まったハローから、広いにじみまでです。</translation>
    </message>
    <message>
        <source>From chalk to pearls.</source>
        <translation>チョークから真珠までです。</translation>
    </message>
    <message>
        <source>From crest to crest, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>波頭から波頭までの長さで、池の中心から岸までの距離に対する割合です。</translation>
    </message>
    <message>
        <source>From heel to toe. At 0 a leg is round.</source>
        <translation>かかとからつま先までの長さです。0 では脚は円形です。</translation>
    </message>
    <message>
        <source>From high</source>
        <translation>入力の上限</translation>
    </message>
    <message>
        <source>From low</source>
        <translation>入力の下限</translation>
    </message>
    <message>
        <source>From one zone to the next, as a share of the pond&apos;s reach. In a Look it is in metres.</source>
        <translation>ゾーンの間隔で、池の中心から岸までの距離に対する割合です。「ルック」ではメートル単位です。</translation>
    </message>
    <message>
        <source>From polished at 0 to dull at 1.</source>
        <translation>0 で磨いた面、1 でつや消しです。</translation>
    </message>
    <message>
        <source>From smooth jets to torn ones.</source>
        <translation>滑らかな噴流から、ちぎれた噴流までです。</translation>
    </message>
    <message>
        <source>From the camera to its target.</source>
        <translation>カメラからターゲットまでの距離です。</translation>
    </message>
    <message>
        <source>From the colour of the settled wake, at low shear, to that of the leading edge.</source>
        <translation>せん断の弱い落ち着いた航跡の色から、先端の色までです。</translation>
    </message>
    <message>
        <source>From the liquid at rest up to the deck.</source>
        <translation>静止した液面からデッキまでの高さです。</translation>
    </message>
    <message>
        <source>From the rest level to the floor. Long waves run faster over a deeper one.</source>
        <translation>静止した液面から底までの深さです。深いほど長い波が速く進みます。</translation>
    </message>
    <message>
        <source>From violet to red.</source>
        <translation>紫から赤までです。</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>全力の深さ</translation>
    </message>
    <message>
        <source>Fullness</source>
        <translation>音の厚み</translation>
    </message>
    <message>
        <source>GLSL colour</source>
        <translation>GLSL カラー</translation>
    </message>
    <message>
        <source>GLSL emitter</source>
        <translation>GLSL エミッター</translation>
    </message>
    <message>
        <source>GLSL force 3D</source>
        <translation>GLSL フォース 3D</translation>
    </message>
    <message>
        <source>GLSL force</source>
        <translation>GLSL フォース</translation>
    </message>
    <message>
        <source>GLSL mask</source>
        <translation>GLSL マスク</translation>
    </message>
    <message>
        <source>GLSL that defines evaluate().</source>
        <translation>evaluate() を定義する GLSL です。</translation>
    </message>
    <message>
        <source>GLSL value</source>
        <translation>GLSL 値</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>ゲイン</translation>
    </message>
    <message>
        <source>Gives the density, viscosity, surface tension and elasticity. Unwired, it is water.</source>
        <translation>密度、粘度、表面張力、弾性を与えます。未接続なら水です。</translation>
    </message>
    <message>
        <source>Gives the viscosity and the surface tension. Unwired, it is water.</source>
        <translation>粘度と表面張力を与えます。未接続なら水です。</translation>
    </message>
    <message>
        <source>Glass of water</source>
        <translation>コップの水</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>Glitter</source>
        <translation>ラメ</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>光沢</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>グロー</translation>
    </message>
    <message>
        <source>Glowing splash</source>
        <translation>光るしぶき</translation>
    </message>
    <message>
        <source>Glycerol</source>
        <translation>グリセリン</translation>
    </message>
    <message>
        <source>Godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Ground colour</source>
        <translation>地面の色</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Groups the waves into sets of about six, and makes their crests uneven.</source>
        <translation>波を 6 つほどずつの組にまとめ、波頭を不ぞろいにします。</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>拡張</translation>
    </message>
    <message>
        <source>Gust size</source>
        <translation>突風のサイズ</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>Gutter</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Hangs a ladder on the far wall. It is scenery, and stirs no waves.</source>
        <translation>奥の壁にはしごを掛けます。背景物なので、波は立てません。</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>ヘイズ</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>進行方向</translation>
    </message>
    <message>
        <source>Heat in K, speed in m/s, light (known only to what colours a Look), or the position in metres.</source>
        <translation>熱（K）、速さ（m/s）、光（「ルック」に色を付けるノードでのみ有効）、位置（メートル）のいずれかです。</translation>
    </message>
    <message>
        <source>Heat response</source>
        <translation>熱への反応</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>熱</translation>
    </message>
    <message>
        <source>Heaters</source>
        <translation>ヒーター</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Height mode</source>
        <translation>高さモード</translation>
    </message>
    <message>
        <source>Height scale</source>
        <translation>高さスケール</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Heights from a picture, at its full precision. Beyond the picture its edge goes on.</source>
        <translation>画像から、精度を落とさずに高さを読みます。画像の外には端の値が続きます。</translation>
    </message>
    <message>
        <source>Heights of the bed in metres, added together. Unwired, the bed is level at zero.</source>
        <translation>メートル単位の水底の高さで、合算されます。未接続なら水底は高さ 0 の平面です。</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>ためる場所</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Hiss, drips and cymbals.</source>
        <translation>ヒス音、水滴の音、シンバルです。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Honey pour</source>
        <translation>はちみつを注ぐ</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>はちみつ</translation>
    </message>
    <message>
        <source>Horizon colour</source>
        <translation>地平線の色</translation>
    </message>
    <message>
        <source>How B acts on A.</source>
        <translation>B を A に作用させる方法です。</translation>
    </message>
    <message>
        <source>How a Scene view draws it. A hidden mesh still holds liquid.</source>
        <translation>「シーンビュー」での描画方法です。非表示のメッシュでも液体はたまります。</translation>
    </message>
    <message>
        <source>How dark the centre of a contact stays.</source>
        <translation>接触の中心をどれだけ暗く保つかです。</translation>
    </message>
    <message>
        <source>How deep the heaviest drop strikes.</source>
        <translation>最も重いしずくが打ち込む深さです。</translation>
    </message>
    <message>
        <source>How deep the hollow is. Below zero it is a mound.</source>
        <translation>くぼみの深さです。負の値では盛り上がります。</translation>
    </message>
    <message>
        <source>How deeply the noise cuts into the dye.</source>
        <translation>ノイズが染料を削る深さです。</translation>
    </message>
    <message>
        <source>How far a contact presses the surface down, as a share of its own depth.</source>
        <translation>接触が液面を押し下げる量で、接触自体の深さに対する割合です。</translation>
    </message>
    <message>
        <source>How far a particle at the top speed may move in one substep. Less takes more substeps. Deep liquid and fine cells may take more still.</source>
        <translation>上限速度のパーティクルが 1 サブステップで動ける距離です。小さいほどサブステップが増えます。液体が深い場合やセルが細かい場合は、さらに増えることがあります。</translation>
    </message>
    <message>
        <source>How far a particle at the top speed may move in one substep. Less takes more substeps.</source>
        <translation>上限速度のパーティクルが 1 サブステップで動ける距離です。小さいほどサブステップが増えます。</translation>
    </message>
    <message>
        <source>How far a saturated flash moves to the peak&apos;s colour.</source>
        <translation>飽和した閃光がピークの色に近づく度合いです。</translation>
    </message>
    <message>
        <source>How far along a crest irregular waves stay alike.</source>
        <translation>不規則な波の形が、波頭に沿ってそろっている長さです。</translation>
    </message>
    <message>
        <source>How far below the waterline the floor levels out.</source>
        <translation>水際線から、海底が平らになる所までの深さです。</translation>
    </message>
    <message>
        <source>How far from the camera&apos;s target it fades into the horizon&apos;s colour, like a studio&apos;s backdrop. At 0 it never does.</source>
        <translation>スタジオの背景幕のように地平線の色へ溶け込む、カメラのターゲットからの距離です。0 では溶け込みません。</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>サイクルのどこから始めるかです。</translation>
    </message>
    <message>
        <source>How far it reaches from there.</source>
        <translation>そこから届く範囲です。</translation>
    </message>
    <message>
        <source>How far it reaches into the liquid. Shallower than Tracking&apos;s full depth, it disturbs less.</source>
        <translation>液体に入る深さです。「トラッキング」の「全力の深さ」より浅いと、乱す力が弱まります。</translation>
    </message>
    <message>
        <source>How far it rises. Below zero it sinks.</source>
        <translation>盛り上がる高さです。負の値では沈みます。</translation>
    </message>
    <message>
        <source>How far it strays from a straight line.</source>
        <translation>直線からそれる量です。</translation>
    </message>
    <message>
        <source>How far light travels to take that colour.</source>
        <translation>光がその色になるまでに進む距離です。</translation>
    </message>
    <message>
        <source>How far objects stray to either side of the path.</source>
        <translation>オブジェクトがパスの左右にそれる量です。</translation>
    </message>
    <message>
        <source>How far obstacles stand out of the surface.</source>
        <translation>障害物がサーフェスから突き出す高さです。</translation>
    </message>
    <message>
        <source>How far out it lies.</source>
        <translation>沖への距離です。</translation>
    </message>
    <message>
        <source>How far the solver&apos;s obstacles stand out of the liquid.</source>
        <translation>ソルバーの障害物が液体から突き出す高さです。</translation>
    </message>
    <message>
        <source>How far the very brightest light pales. At 0 it keeps its full saturation.</source>
        <translation>特に明るい光が白っぽくなる度合いです。0 では彩度を完全に保ちます。</translation>
    </message>
    <message>
        <source>How far the waterline swings between horns and bays.</source>
        <translation>岬と入り江の間で水際線が振れる幅です。</translation>
    </message>
    <message>
        <source>How fast contacts warm the liquid.</source>
        <translation>接触が液体を温める速さです。</translation>
    </message>
    <message>
        <source>How fast crowded or thinned particles return to their spacing. At 0, stirred liquid slowly changes its volume.</source>
        <translation>密集したりまばらになったりしたパーティクルが、元の間隔に戻る速さです。0 では、かき混ぜた液体の体積が少しずつ変わります。</translation>
    </message>
    <message>
        <source>How fast every wave fades, on top of viscosity. It stands for the film and the walls that calm a real pool.</source>
        <translation>粘度による分に加えて、すべての波が弱まる速さです。実際のプールを静める表面の膜や壁の代わりです。</translation>
    </message>
    <message>
        <source>How fast fully stimulated cells spend their charge.</source>
        <translation>最大の刺激を受けた細胞がチャージを使う速さです。</translation>
    </message>
    <message>
        <source>How fast heat fades.</source>
        <translation>熱が冷める速さです。</translation>
    </message>
    <message>
        <source>How fast imprints level out.</source>
        <translation>跡が平らに戻る速さです。</translation>
    </message>
    <message>
        <source>How fast it changes.</source>
        <translation>変化の速さです。</translation>
    </message>
    <message>
        <source>How fast it lifts the surface at most. A narrow strip&apos;s waves rise by this times its width, over twice their speed.</source>
        <translation>液面を持ち上げる最大の速さです。細い帯の波の高さは、この値と帯の幅の積を、波の速さの 2 倍で割った値になります。</translation>
    </message>
    <message>
        <source>How fast it lowers the surface at each place.</source>
        <translation>各位置で液面を下げる速さです。</translation>
    </message>
    <message>
        <source>How fast it raises the surface at each place.</source>
        <translation>各位置で液面を上げる速さです。</translation>
    </message>
    <message>
        <source>How fast it warms the liquid.</source>
        <translation>液体を温める速さです。</translation>
    </message>
    <message>
        <source>How fast liquid sinks into ground that lies above the fill level. About 0.002 lets a beach shed the film that each wave leaves.</source>
        <translation>充填レベルより高い地面に液体がしみ込む速さです。0.002 ほどにすると、波が残す薄い膜が浜辺から引きます。</translation>
    </message>
    <message>
        <source>How fast speed decays.</source>
        <translation>速さが減衰する割合です。</translation>
    </message>
    <message>
        <source>How fast that stress fades.</source>
        <translation>その応力が弱まる速さです。</translation>
    </message>
    <message>
        <source>How fast the bends change.</source>
        <translation>曲がり方が変化する速さです。</translation>
    </message>
    <message>
        <source>How fast the charge returns.</source>
        <translation>チャージが回復する速さです。</translation>
    </message>
    <message>
        <source>How fast the eddies change. The level adds to it.</source>
        <translation>渦が変化する速さです。レベルの分が加算されます。</translation>
    </message>
    <message>
        <source>How fast the eddies change.</source>
        <translation>渦が変化する速さです。</translation>
    </message>
    <message>
        <source>How fast the surface is raised at each place.</source>
        <translation>各位置で液面が持ち上がる速さです。</translation>
    </message>
    <message>
        <source>How fast they change. At 0 they are solid.</source>
        <translation>変化の速さです。0 では動きません。</translation>
    </message>
    <message>
        <source>How fast they change.</source>
        <translation>変化の速さです。</translation>
    </message>
    <message>
        <source>How finely the mesh is sampled along the domain&apos;s longer side.</source>
        <translation>ドメインの長辺に沿ってメッシュをサンプリングする細かさです。</translation>
    </message>
    <message>
        <source>How firmly contacts drag the liquid along. At 1 they replace half its momentum each 1/60 s.</source>
        <translation>接触が液体を引きずる強さです。1 では 1/60 s ごとに運動量の半分を置き換えます。</translation>
    </message>
    <message>
        <source>How firmly contacts grip the liquid. At 1 they replace half its momentum each 1/60 s.</source>
        <translation>接触が液体をつかむ強さです。1 では 1/60 s ごとに運動量の半分を置き換えます。</translation>
    </message>
    <message>
        <source>How hard contacts press. At 1 the hollow is as deep as the contact, times its force.</source>
        <translation>接触が押す強さです。1 では、くぼみの深さが接触の深さとフォースの積になります。</translation>
    </message>
    <message>
        <source>How hard it disturbs the liquid. At 1 the liquid tends to the object&apos;s own speed.</source>
        <translation>液体を乱す強さです。1 では液体がオブジェクト自体の速さに近づきます。</translation>
    </message>
    <message>
        <source>How long a pulse lasts, and at least one step.</source>
        <translation>パルスが続く時間です。最短でも 1 ステップです。</translation>
    </message>
    <message>
        <source>How long a speck lasts on the surface, on average.</source>
        <translation>微粒子が液面に残る平均の時間です。</translation>
    </message>
    <message>
        <source>How long after the start of a pulse it ignores the input.</source>
        <translation>パルスの開始後、入力を無視する時間です。</translation>
    </message>
    <message>
        <source>How long an elastic liquid remembers its shape. It bounces when pulled faster than this, and flows when pulled slower.</source>
        <translation>弾性のある液体が形を覚えている時間です。これより速く引くと弾み、ゆっくり引くと流れます。</translation>
    </message>
    <message>
        <source>How long it lasts under the surface or in flight, on average.</source>
        <translation>液中や空中に残る平均の時間です。</translation>
    </message>
    <message>
        <source>How long it lasts, and at least one step. At 0 it never stops.</source>
        <translation>続く時間です。最短でも 1 ステップで、0 では止まりません。</translation>
    </message>
    <message>
        <source>How long the effect runs before the first frame.</source>
        <translation>最初のフレームの前にエフェクトを実行する時間です。</translation>
    </message>
    <message>
        <source>How long the flow drags the noise along before it fades to a fresh copy.</source>
        <translation>ノイズが新しいコピーへフェードするまで、流れに引きずられる時間です。</translation>
    </message>
    <message>
        <source>How loud a recording is, as a whole and in three bands. Each runs from 0 to 1, scaled to the recording&apos;s own loud moments.</source>
        <translation>音源の全体と 3 つの帯域の音量です。それぞれ、音源自体の大きな音を基準にした 0～1 の値です。</translation>
    </message>
    <message>
        <source>How many centres there are.</source>
        <translation>中心の数です。</translation>
    </message>
    <message>
        <source>How many figures to show, with leading zeros.</source>
        <translation>表示する桁数です。上位の桁は 0 で埋めます。</translation>
    </message>
    <message>
        <source>How many form where a crest or a splash tears. Most fly off as spray.</source>
        <translation>波頭や水はねが砕ける場所で生じる数です。ほとんどはしぶきとして飛び散ります。</translation>
    </message>
    <message>
        <source>How many frames to bake.</source>
        <translation>ベイクするフレーム数です。</translation>
    </message>
    <message>
        <source>How many jets it makes. With none, pressure cancels it wherever it is even all round.</source>
        <translation>作る噴流の数です。0 では、全周で均等な場所の力が圧力に打ち消されます。</translation>
    </message>
    <message>
        <source>How many jets the crown has.</source>
        <translation>クラウンの噴流の数です。</translation>
    </message>
    <message>
        <source>How many objects share the path, evenly spaced.</source>
        <translation>パス上に等間隔で並ぶオブジェクトの数です。</translation>
    </message>
    <message>
        <source>How many of its wavelengths span the domain&apos;s width and height. A half is a slosh from side to side.</source>
        <translation>ドメインの幅と高さに収まる波長の数です。0.5 では端から端へ揺れる動きになります。</translation>
    </message>
    <message>
        <source>How many of the engine&apos;s objects can touch the liquid at once.</source>
        <translation>同時に液体に触れられる、エンジンのオブジェクトの数です。</translation>
    </message>
    <message>
        <source>How many origins there are at any moment.</source>
        <translation>同時に存在する発生点の数です。</translation>
    </message>
    <message>
        <source>How many particles the surface is smoothed over. More hides them better, and blunts fine folds.</source>
        <translation>サーフェスを平滑化する範囲のパーティクル数です。多いほど粒が目立たなくなり、細かいひだは鈍ります。</translation>
    </message>
    <message>
        <source>How many specks form where liquid plunges into liquid. Most become bubbles, and then foam.</source>
        <translation>液体が液体に突っ込む場所で生じる微粒子の数です。ほとんどは気泡になり、やがて泡沫になります。</translation>
    </message>
    <message>
        <source>How many zones drift past in a second.</source>
        <translation>1 秒間に通り過ぎるゾーンの数です。</translation>
    </message>
    <message>
        <source>How much B acts.</source>
        <translation>B が作用する量です。</translation>
    </message>
    <message>
        <source>How much foam breaking waves and a running front make.</source>
        <translation>砕ける波や流れの先端が作る泡沫の量です。</translation>
    </message>
    <message>
        <source>How much it pours.</source>
        <translation>注ぐ量です。</translation>
    </message>
    <message>
        <source>How much it takes, as long as enough reaches it.</source>
        <translation>十分な液体が届いている間に排水する量です。</translation>
    </message>
    <message>
        <source>How much lighter the lightest drop is.</source>
        <translation>最も軽いしずくがどれだけ軽いかです。</translation>
    </message>
    <message>
        <source>How much liquid wells up and sinks, against how much swirls.</source>
        <translation>渦巻く量に対する、液体が湧き上がって沈む量です。</translation>
    </message>
    <message>
        <source>How much longer and shorter the other ripples are.</source>
        <translation>ほかのさざ波の長さがばらつく幅です。</translation>
    </message>
    <message>
        <source>How much noise breaks it up.</source>
        <translation>ノイズでむらを付ける量です。</translation>
    </message>
    <message>
        <source>How much of the deck is wet.</source>
        <translation>デッキがぬれている割合です。</translation>
    </message>
    <message>
        <source>How much of the last step&apos;s pressure is the first guess at this one&apos;s.</source>
        <translation>前のステップの圧力を、このステップの初期値に使う割合です。</translation>
    </message>
    <message>
        <source>How much the push varies from place to place and moment to moment.</source>
        <translation>押す力が場所や時間によって変わる量です。</translation>
    </message>
    <message>
        <source>How much their own light gathers on crests and leaves the troughs, which shows the waves.</source>
        <translation>パーティクル自体の光が波頭に集まり、谷から消える度合いです。波が見えやすくなります。</translation>
    </message>
    <message>
        <source>How much they differ in size and brightness.</source>
        <translation>サイズと明るさのばらつきです。</translation>
    </message>
    <message>
        <source>How often each centre breathes. At full level it is half a breath a second more.</source>
        <translation>各中心が息づく頻度です。最大レベルでは毎秒 0.5 回増えます。</translation>
    </message>
    <message>
        <source>How often each origin moves.</source>
        <translation>各発生点が移動する頻度です。</translation>
    </message>
    <message>
        <source>How often the sparkles move.</source>
        <translation>きらめきが移動する頻度です。</translation>
    </message>
    <message>
        <source>How particles take their velocity from the grid. PIC/FLIP is lively and grainy. APIC is smooth and keeps its swirl, for 48 more bytes a particle. A liquid as thick as honey moves alike with both.</source>
        <translation>パーティクルがグリッドから速度を受け取る方法です。PIC/FLIP は活発でざらつきます。APIC は滑らかで渦を保ちますが、パーティクルごとに 48 バイト多く使います。はちみつほど高粘度の液体は、どちらでも同じように動きます。</translation>
    </message>
    <message>
        <source>How quickly curl crosses its ramp.</source>
        <translation>カールがランプを進む速さです。</translation>
    </message>
    <message>
        <source>How quickly dye covers the ambient colour and takes on the ramps.</source>
        <translation>染料が環境色を覆い、ランプの色になる速さです。</translation>
    </message>
    <message>
        <source>How quickly dye crosses its ramp.</source>
        <translation>染料がランプを進む速さです。</translation>
    </message>
    <message>
        <source>How quickly shear crosses its ramp: 0.1 reaches the end at 10 /s.</source>
        <translation>せん断がランプを進む速さです。0.1 では 10 /s で端に達します。</translation>
    </message>
    <message>
        <source>How ragged their coasts are.</source>
        <translation>輪郭の入り組み具合です。</translation>
    </message>
    <message>
        <source>How rugged they are.</source>
        <translation>険しさです。</translation>
    </message>
    <message>
        <source>How steep each finer layer of bumps is, beside the one before it.</source>
        <translation>バンプの各層の、1 つ粗い層に対する傾きの強さです。</translation>
    </message>
    <message>
        <source>How steeply a puddle meets the bed, which with surface tension sets the thickness at which it stops spreading: about 30 on glass, 70 on varnish and 110 on wax. At 0, as on sand, it never stops.</source>
        <translation>水たまりが水底と接する角度です。表面張力とともに、広がりが止まる厚さを決めます。ガラスで約 30、ニスで 70、ワックスで 110 です。砂のように 0 では止まりません。</translation>
    </message>
    <message>
        <source>How the curve runs from key to key. Smooth never overshoots.</source>
        <translation>キーの間のカーブのつなぎ方です。「スムーズ」はオーバーシュートしません。</translation>
    </message>
    <message>
        <source>How unevenly the cells are shared among the particles. The richest show as sparks.</source>
        <translation>パーティクルごとの細胞の量の偏りです。特に多いものは火花として見えます。</translation>
    </message>
    <message>
        <source>How unevenly the cells are spread. The flow draws patches out into filaments.</source>
        <translation>細胞の分布の偏りです。むらは流れに引き伸ばされて筋になります。</translation>
    </message>
    <message>
        <source>How wide the line is.</source>
        <translation>線の幅です。</translation>
    </message>
    <message>
        <source>Image emitter</source>
        <translation>画像エミッター</translation>
    </message>
    <message>
        <source>Image mask</source>
        <translation>画像マスク</translation>
    </message>
    <message>
        <source>Imprint heap</source>
        <translation>跡の盛り上がり</translation>
    </message>
    <message>
        <source>Imprint refill</source>
        <translation>跡の埋め戻し</translation>
    </message>
    <message>
        <source>Imprint softness</source>
        <translation>跡の柔らかさ</translation>
    </message>
    <message>
        <source>Imprint</source>
        <translation>跡</translation>
    </message>
    <message>
        <source>In liquid deeper than this, waves run no faster. More takes more substeps.</source>
        <translation>液体がこれより深くても、波は速くなりません。大きいほどサブステップが増えます。</translation>
    </message>
    <message>
        <source>In the sky: how far the curtains reach up.</source>
        <translation>空に配置したとき、カーテンが上へ伸びる長さです。</translation>
    </message>
    <message>
        <source>In the sky: the colour to which the curtains fade at the top.</source>
        <translation>空に配置したとき、カーテンが上端でフェードしていく色です。</translation>
    </message>
    <message>
        <source>In the sky: the height of the curtains&apos; lower edge.</source>
        <translation>空に配置したときの、カーテンの下端の高さです。</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Incompressible 2D liquid on a staggered grid, stirred by contacts and forces.</source>
        <translation>スタッガードグリッド上の非圧縮 2D 液体です。接触とフォースでかき混ぜられます。</translation>
    </message>
    <message>
        <source>Index page</source>
        <translation>屈折率のページ</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>屈折率</translation>
    </message>
    <message>
        <source>Ink in water</source>
        <translation>水中のインク</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>交差</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>不規則さ</translation>
    </message>
    <message>
        <source>Iterations of Jacobi, red-black or Chebyshev in each step.</source>
        <translation>各ステップでの、ヤコビ、レッドブラック、チェビシェフの反復数です。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復数</translation>
    </message>
    <message>
        <source>Its brightest channel is the strength.</source>
        <translation>最も明るいチャンネルが強さになります。</translation>
    </message>
    <message>
        <source>Its colour under white light.</source>
        <translation>白色光の下での色です。</translation>
    </message>
    <message>
        <source>Its density, viscosity, elasticity and surface tension. Unwired, it is water.</source>
        <translation>密度、粘度、弾性、表面張力です。未接続なら水です。</translation>
    </message>
    <message>
        <source>Its direction. At 0 it is straight ahead of a camera with no yaw.</source>
        <translation>方角です。0 では、ヨーが 0 のカメラの真正面です。</translation>
    </message>
    <message>
        <source>Its height above the horizon.</source>
        <translation>地平線からの高さです。</translation>
    </message>
    <message>
        <source>Its middle.</source>
        <translation>中心です。</translation>
    </message>
    <message>
        <source>Its outline, half-way up the bank.</source>
        <translation>斜面の中腹での輪郭です。</translation>
    </message>
    <message>
        <source>Its triangles, its place and its finish.</source>
        <translation>三角形、場所、仕上げです。</translation>
    </message>
    <message>
        <source>Its viscosity, density and surface tension. Unwired, it is water.</source>
        <translation>粘度、密度、表面張力です。未接続なら水です。</translation>
    </message>
    <message>
        <source>Its width and height.</source>
        <translation>幅と高さです。</translation>
    </message>
    <message>
        <source>Jacobi</source>
        <translation>ヤコビ</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>噴流数</translation>
    </message>
    <message>
        <source>Joins three values into a position, a rotation or a direction in the world.</source>
        <translation>3 つの値を、ワールド内の位置、回転、方向にまとめます。</translation>
    </message>
    <message>
        <source>Joins two shapes, cuts one from the other, or keeps their overlap.</source>
        <translation>2 つのシェイプを合わせるか、一方から他方を切り抜くか、重なりを残します。</translation>
    </message>
    <message>
        <source>Joins two values into a position, a size or a direction.</source>
        <translation>2 つの値を、位置、サイズ、方向にまとめます。</translation>
    </message>
    <message>
        <source>K strong</source>
        <translation>K（強）</translation>
    </message>
    <message>
        <source>K weak</source>
        <translation>K（弱）</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keeps a surface alive with ripples from every direction. They grow until the solver&apos;s damping takes as much as the breeze gives.</source>
        <translation>あらゆる方向からのさざ波で、液面を動かし続けます。さざ波は、ソルバーの減衰とそよ風の力が釣り合うまで育ちます。</translation>
    </message>
    <message>
        <source>Keeps the export settings with the preset. It needs no wires, and without it the defaults hold.</source>
        <translation>エクスポート設定をプリセットに保存します。ワイヤーは不要で、このノードがなければ既定値が使われます。</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>キーフレーム</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>初期フォース</translation>
    </message>
    <message>
        <source>Kinematic viscosity: 0.000001 for water, 0.001 for glycerol, 0.1 and up for thick mud.</source>
        <translation>動粘度です。水は 0.000001、グリセリンは 0.001、どろどろの泥は 0.1 以上です。</translation>
    </message>
    <message>
        <source>Knee speed</source>
        <translation>ニー速度</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>照明</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>風景</translation>
    </message>
    <message>
        <source>Laps a second that the lit stretch makes.</source>
        <translation>光る区間が 1 秒間に周回する回数です。</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Lays the effect on the ground, stands it upright, or hangs it in the sky as curtains.</source>
        <translation>エフェクトを地面に敷くか、直立させるか、カーテンとして空に掛けます。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Lets a moving mesh stir the liquid, with a contact as long, as wide and as deep as its waterline.</source>
        <translation>動くメッシュで液体をかき混ぜます。接触の長さ、幅、深さは、メッシュの喫水線に合わせます。</translation>
    </message>
    <message>
        <source>Lets a player glide from frame to frame. The camera&apos;s view has none.</source>
        <translation>再生時にフレーム間を滑らかにつなげます。カメラの視点では使えません。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Lid speed</source>
        <translation>ふたの速さ</translation>
    </message>
    <message>
        <source>Lid-driven cavity</source>
        <translation>キャビティ流れ</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Lifts warm liquid and sinks cold.</source>
        <translation>温かい液体を浮かせ、冷たい液体を沈めます。</translation>
    </message>
    <message>
        <source>Light that the particles give off. It may vary from place to place.</source>
        <translation>パーティクルが放つ光です。場所によって変えられます。</translation>
    </message>
    <message>
        <source>Light to add at each place.</source>
        <translation>各位置に加える光です。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Lights a liquid by its own constants, with caustics, and sets it in a basin or on open ground before an orbit camera.</source>
        <translation>液体をその定数に従ってコースティクス付きでライティングし、水槽か開けた地面に置いてオービットカメラで映します。</translation>
    </message>
    <message>
        <source>Lights and warms the liquid along a closed path, all of it or a stretch that travels round.</source>
        <translation>閉じたパスに沿って、全体または周回する一区間の液体を光らせ、温めます。</translation>
    </message>
    <message>
        <source>Lights and warms the liquid in the colours of a picture.</source>
        <translation>画像の色で液体を光らせ、温めます。</translation>
    </message>
    <message>
        <source>Lights and warms the liquid inside a shape. Wire it to Glow for its light and to Flow for its heat.</source>
        <translation>シェイプの内側の液体を光らせ、温めます。光は「グロー」に、熱は「フロー」に接続して使います。</translation>
    </message>
    <message>
        <source>Lights and warms the liquid wherever you paint in the viewport.</source>
        <translation>ビューポートでペイントした場所の液体を光らせ、温めます。</translation>
    </message>
    <message>
        <source>Linear light, as the camera sees it.</source>
        <translation>カメラから見たリニアな光です。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Liquid in three dimensions, as particles on a grid: it sloshes, splashes, pours and settles.</source>
        <translation>グリッド上のパーティクルによる 3 次元の液体です。揺れ、はね、注がれ、静まります。</translation>
    </message>
    <message>
        <source>Liquid in three dimensions, as particles that keep their distance: for pours, drops and threads on a table top.</source>
        <translation>互いに距離を保つパーティクルによる 3 次元の液体です。卓上で注ぐ液体、しずく、糸状の流れに向いています。</translation>
    </message>
    <message>
        <source>Liquid is held to this speed along each axis. More takes more substeps.</source>
        <translation>液体の各軸方向の速さをこの値までに抑えます。大きいほどサブステップが増えます。</translation>
    </message>
    <message>
        <source>Liquid that runs over a terrain, wets it and drains off again: surf, floods and spills.</source>
        <translation>地形の上を流れ、ぬらし、また引いていく液体です。寄せ波、洪水、こぼれた液体に使います。</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Live input</source>
        <translation>ライブ入力</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Living light in a liquid of particles: it flashes where it is poured or stirred hard enough to shear.</source>
        <translation>パーティクル液体の生物発光です。せん断が生じるほど強く注いだりかき混ぜたりした場所が光ります。</translation>
    </message>
    <message>
        <source>Living light: cells in the liquid flash when contact or shear stresses them, spend their charge, and fade as they drift.</source>
        <translation>生物発光です。液体中の細胞は、接触やせん断の応力を受けると光ってチャージを使い、漂いながら消えていきます。</translation>
    </message>
    <message>
        <source>Long-wave</source>
        <translation>長波</translation>
    </message>
    <message>
        <source>Look height</source>
        <translation>ルックの高さ</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>Looks a value up in a gradient.</source>
        <translation>値に対応する色をグラデーションから取り出します。</translation>
    </message>
    <message>
        <source>Loop blend</source>
        <translation>ループブレンド</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>MacCormack keeps swirls longer, for one more pass.</source>
        <translation>マコーマックは処理パスが 1 つ増える代わりに、渦を長く保ちます。</translation>
    </message>
    <message>
        <source>Magic trail</source>
        <translation>魔法の軌跡</translation>
    </message>
    <message>
        <source>Makes the last frame lead into the first.</source>
        <translation>最後のフレームが最初のフレームにつながるようにします。</translation>
    </message>
    <message>
        <source>Manning&apos;s coefficient of the bed: 0.01 for glass, 0.02 for sand, 0.04 for stones. 0 turns it off.</source>
        <translation>水底のマニング係数です。ガラスは 0.01、砂は 0.02、石は 0.04 です。0 で無効になります。</translation>
    </message>
    <message>
        <source>Maps one range of values onto another, through a curve.</source>
        <translation>カーブを通して、値の範囲を別の範囲に変換します。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>マージン</translation>
    </message>
    <message>
        <source>Martin and Moyce&apos;s column of water, 57 mm wide and twice as high, is let go against one wall of a tank.</source>
        <translation>Martin と Moyce の水柱（幅 57 mm、高さはその 2 倍）を、タンクの一方の壁際で解放します。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Matte</source>
        <translation>マット</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Mesh detector</source>
        <translation>メッシュ検出器</translation>
    </message>
    <message>
        <source>Mesh mask</source>
        <translation>メッシュマスク</translation>
    </message>
    <message>
        <source>Mesh terrain</source>
        <translation>メッシュ地形</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Meshes that stay put: a container, or what stands in the liquid. The box&apos;s six faces are walls too.</source>
        <translation>容器や液体の中に立つものなど、動かないメッシュです。ボックスの 6 面も壁になります。</translation>
    </message>
    <message>
        <source>Meshes to draw, besides the liquid&apos;s own walls and obstacles.</source>
        <translation>液体自体の壁や障害物のほかに描画するメッシュです。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Methanol</source>
        <translation>メタノール</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Mids</source>
        <translation>中音</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡面</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>剰余</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>パーティクル上限</translation>
    </message>
    <message>
        <source>Motion vectors</source>
        <translation>モーションベクトル</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Mound</source>
        <translation>盛り土</translation>
    </message>
    <message>
        <source>Moves the outline outwards.</source>
        <translation>輪郭を外側へ広げます。</translation>
    </message>
    <message>
        <source>Moves the target along the ground from the domain&apos;s centre.</source>
        <translation>ターゲットをドメインの中心から地面に沿って動かします。</translation>
    </message>
    <message>
        <source>Moves the target along the ground from the world&apos;s origin, to the right and away.</source>
        <translation>ターゲットをワールドの原点から地面に沿って、右と奥へ動かします。</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥</translation>
    </message>
    <message>
        <source>Multigrid cycles</source>
        <translation>マルチグリッド回数</translation>
    </message>
    <message>
        <source>Multigrid stops when this share of the divergence is left.</source>
        <translation>残った発散がこの割合になると、マルチグリッドを止めます。</translation>
    </message>
    <message>
        <source>Multigrid tolerance</source>
        <translation>マルチグリッド許容値</translation>
    </message>
    <message>
        <source>Multigrid</source>
        <translation>マルチグリッド</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>色に乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s own colours.</source>
        <translation>ファイル自体の色に乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the reading.</source>
        <translation>読み取った値に乗算します。</translation>
    </message>
    <message>
        <source>Multiplies the size, so that one number resizes the domain. What lies in it stays where it is.</source>
        <translation>サイズに乗算し、1 つの数値でドメインの大きさを変えます。中にあるものの位置は変わりません。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乗算</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Names the files and classes. If empty, the preset&apos;s name does.</source>
        <translation>ファイルとクラスの名前です。空欄ならプリセットの名前を使います。</translation>
    </message>
    <message>
        <source>New values a second.</source>
        <translation>1 秒あたりに生成する値の数です。</translation>
    </message>
    <message>
        <source>Noise distortion</source>
        <translation>ノイズのゆがみ</translation>
    </message>
    <message>
        <source>Noise mask</source>
        <translation>ノイズマスク</translation>
    </message>
    <message>
        <source>Noise ridges</source>
        <translation>ノイズのリッジ</translation>
    </message>
    <message>
        <source>Noise size</source>
        <translation>ノイズサイズ</translation>
    </message>
    <message>
        <source>Noise strength</source>
        <translation>ノイズの強さ</translation>
    </message>
    <message>
        <source>Noise texture</source>
        <translation>ノイズテクスチャ</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Normal green</source>
        <translation>法線の緑</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法線マップ</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ノーマル</translation>
    </message>
    <message>
        <source>Northern lights</source>
        <translation>オーロラ</translation>
    </message>
    <message>
        <source>Nozzle</source>
        <translation>ノズル</translation>
    </message>
    <message>
        <source>Nozzles that pour liquid in.</source>
        <translation>液体を注ぐノズルです。</translation>
    </message>
    <message>
        <source>Objects replayed from a CSV file of time, id, x, y and depth. Columns for radius, force, red, green and blue override the values here.</source>
        <translation>time、id、x、y、depth の CSV ファイルから再生するオブジェクトです。radius、force、red、green、blue の列があれば、ここの値より優先されます。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト数</translation>
    </message>
    <message>
        <source>Obstacle colour</source>
        <translation>障害物の色</translation>
    </message>
    <message>
        <source>Obstacle height</source>
        <translation>障害物の高さ</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>Of its mouth. A jet that is thinner than a cell falls as drops.</source>
        <translation>口の半径です。セルより細い噴流は、しずくになって落ちます。</translation>
    </message>
    <message>
        <source>Of the jet, up to the solver&apos;s top speed.</source>
        <translation>噴流の速さです。ソルバーの上限速度までです。</translation>
    </message>
    <message>
        <source>Of the sphere. At 0 the drain is shut.</source>
        <translation>球の半径です。0 では排水口が閉じます。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>油</translation>
    </message>
    <message>
        <source>One corner of what is baked, from 0 to 1 across the domain.</source>
        <translation>ベイクする範囲の一方の角です。ドメイン全体を 0～1 とします。</translation>
    </message>
    <message>
        <source>One object or a shoal of them, circling a path.</source>
        <translation>パスを周回する 1 つのオブジェクト、またはその群れです。</translation>
    </message>
    <message>
        <source>One object that stays put, or that a Vector signal moves.</source>
        <translation>その場にとどまるか、「ベクトル」シグナルで動く 1 つのオブジェクトです。</translation>
    </message>
    <message>
        <source>One picture of the mean velocity, to push other textures along.</source>
        <translation>ほかのテクスチャを流すための、平均速度の画像 1 枚です。</translation>
    </message>
    <message>
        <source>One that a signal or another detector moves.</source>
        <translation>シグナルや別の検出器で動くものです。</translation>
    </message>
    <message>
        <source>One that stays put.</source>
        <translation>動かないものです。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>オシレーター</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Outwards if positive.</source>
        <translation>正の値で外向きです。</translation>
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
        <translation>8 または 16 ビットの PNG は色を sRGB で保存します。EXR はリニアの浮動小数点数で保存します。</translation>
    </message>
    <message>
        <source>Packed channels</source>
        <translation>チャンネルパック</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Painted emitter</source>
        <translation>ペイントエミッター</translation>
    </message>
    <message>
        <source>Painted mask</source>
        <translation>ペイントマスク</translation>
    </message>
    <message>
        <source>Particle drain</source>
        <translation>パーティクル排水口</translation>
    </message>
    <message>
        <source>Particle glow</source>
        <translation>パーティクルグロー</translation>
    </message>
    <message>
        <source>Particles are held to this speed; 4.4 m/s throws spray a metre up. More takes more substeps.</source>
        <translation>パーティクルの速さをこの値までに抑えます。4.4 m/s でしぶきが 1 メートル上がります。大きいほどサブステップが増えます。</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>むらのサイズ</translation>
    </message>
    <message>
        <source>Patchiness</source>
        <translation>むら</translation>
    </message>
    <message>
        <source>Path emitter</source>
        <translation>パスエミッター</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation>模様のサイズ</translation>
    </message>
    <message>
        <source>Peak pull</source>
        <translation>ピークへの寄り</translation>
    </message>
    <message>
        <source>Peak wavelength</source>
        <translation>ピーク波長</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>小石</translation>
    </message>
    <message>
        <source>Penetration</source>
        <translation>到達深さ</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pigment</source>
        <translation>顔料</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Places where liquid vanishes.</source>
        <translation>液体が消える場所です。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>桁数</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>ポインター</translation>
    </message>
    <message>
        <source>Points of light that flare at random. The higher the level, the more there are.</source>
        <translation>ランダムに輝く光の点です。レベルが高いほど増えます。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Pools of warm light that drift across the liquid.</source>
        <translation>液体の上を漂う、暖色の光だまりです。</translation>
    </message>
    <message>
        <source>Position textures</source>
        <translation>位置テクスチャ</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Position, depth, radius, force and colour at each step.</source>
        <translation>各ステップの位置、深さ、半径、フォース、色です。</translation>
    </message>
    <message>
        <source>Position-based fluid</source>
        <translation>位置ベース流体</translation>
    </message>
    <message>
        <source>Post height</source>
        <translation>柱の高さ</translation>
    </message>
    <message>
        <source>Posts that reflect waves. Spectral waves only come close: they reflect upside down, lose some height, and long ones pass under a thin post.</source>
        <translation>波を反射する柱です。スペクトル方式の波では近似にとどまり、上下が反転して反射し、高さが少し失われ、長い波は細い柱をすり抜けます。</translation>
    </message>
    <message>
        <source>Pour position</source>
        <translation>注ぐ位置</translation>
    </message>
    <message>
        <source>Pour radius</source>
        <translation>注ぐ半径</translation>
    </message>
    <message>
        <source>Pour speed</source>
        <translation>注ぐ速さ</translation>
    </message>
    <message>
        <source>Pour time</source>
        <translation>注ぐ時間</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>注ぐ量</translation>
    </message>
    <message>
        <source>Pours a round jet of particles: its area times its speed each second.</source>
        <translation>パーティクルの円い噴流を注ぎます。毎秒の量は断面積と速さの積です。</translation>
    </message>
    <message>
        <source>Pours liquid in at one place.</source>
        <translation>1 か所に液体を注ぎます。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>べき乗</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>乗算済み</translation>
    </message>
    <message>
        <source>Pressure iterations</source>
        <translation>圧力の反復数</translation>
    </message>
    <message>
        <source>Pressure solver</source>
        <translation>圧力ソルバー</translation>
    </message>
    <message>
        <source>Pressure turns</source>
        <translation>圧力の反復上限</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>圧力</translation>
    </message>
    <message>
        <source>Procedural</source>
        <translation>プロシージャル</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Projects the surface into a lit 3D scene with an orbit camera.</source>
        <translation>オービットカメラのある、ライティングされた 3D シーンにサーフェスを投影します。</translation>
    </message>
    <message>
        <source>Pulls down the world&apos;s y. At 0 the liquid floats.</source>
        <translation>ワールドの y の下方向へ引きます。0 では液体が浮遊します。</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>パルス</translation>
    </message>
    <message>
        <source>Pushes away from a point, or pulls towards it. A liquid cannot spread evenly, so it pushes along spokes and flows back between them.</source>
        <translation>ある点から押し出すか、その点へ引き寄せます。液体は均等には広がれないため、スポークに沿って押され、その間を通って戻ります。</translation>
    </message>
    <message>
        <source>Puts a flipbook and its player in an engine&apos;s package.</source>
        <translation>フリップブックとそのプレイヤーを、エンジン用パッケージに入れます。</translation>
    </message>
    <message>
        <source>Puts the particles&apos; places and colours in an engine&apos;s package, as textures: a recording. Particles run live only in Godot.</source>
        <translation>パーティクルの位置と色をテクスチャに記録して、エンジン用パッケージに入れます。パーティクルをライブで実行できるのは Godot だけです。</translation>
    </message>
    <message>
        <source>Puts the solver in an engine&apos;s package, so that the effect reacts to the player. Only Godot runs particles.</source>
        <translation>ソルバーをエンジン用パッケージに入れ、エフェクトがプレイヤーに反応するようにします。パーティクルを実行できるのは Godot だけです。</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Rain on a pond</source>
        <translation>池に降る雨</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Raindrops ring a shallow pond over pebbles.</source>
        <translation>小石の沈む浅い池に、雨粒が輪を描きます。</translation>
    </message>
    <message>
        <source>Raises a shape into an island, or sinks it into a basin.</source>
        <translation>シェイプを盛り上げて島にするか、沈めてくぼ地にします。</translation>
    </message>
    <message>
        <source>Raises and lowers the surface inside a shape. A strip sends straight waves to both sides, and works best when narrower than half a wavelength.</source>
        <translation>シェイプの内側の液面を上下させます。帯の形なら両側へ直線の波を送り、幅が半波長より狭いときに最もよく働きます。</translation>
    </message>
    <message>
        <source>Raises the camera. At 90 it would look straight down.</source>
        <translation>カメラを上げます。90 で真下を向きます。</translation>
    </message>
    <message>
        <source>Raises the target.</source>
        <translation>ターゲットを上げます。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Random hills and hollows.</source>
        <translation>ランダムな丘とくぼみです。</translation>
    </message>
    <message>
        <source>Random islands that can drift and change.</source>
        <translation>漂わせたり変化させたりできる、ランダムな島です。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Rays for each pixel. More smooth the edges and the glints, and each costs as much as the first.</source>
        <translation>1 ピクセルあたりのレイの数です。多いほどエッジや輝きが滑らかになりますが、1 本ごとに最初の 1 本と同じ負荷がかかります。</translation>
    </message>
    <message>
        <source>Reads the liquid at each place. It can drive leaf nodes, but not a solver.</source>
        <translation>各位置の液体の状態を読み取ります。リーフノードは駆動できますが、ソルバーは駆動できません。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Red-black</source>
        <translation>レッドブラック</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Refill</source>
        <translation>埋め戻し</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>反射率</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>屈折</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>屈折率</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Regions that stimulate the cells directly.</source>
        <translation>細胞を直接刺激する領域です。</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>緩和時間</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Relief size</source>
        <translation>起伏のサイズ</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>リマップ</translation>
    </message>
    <message>
        <source>Removes every particle that enters a sphere.</source>
        <translation>球に入ったパーティクルをすべて取り除きます。</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>リルート</translation>
    </message>
    <message>
        <source>Reservoir level</source>
        <translation>貯水域のレベル</translation>
    </message>
    <message>
        <source>Reservoir</source>
        <translation>貯水域</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>静止時の速さ</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Rim height</source>
        <translation>縁の高さ</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>Ring width</source>
        <translation>リングの幅</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Ripple size</source>
        <translation>さざ波のサイズ</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>さざ波</translation>
    </message>
    <message>
        <source>Roofs and bridges above this are passed over, and what rises through it is cut off.</source>
        <translation>これより上の屋根や橋は無視され、これを突き抜ける部分は切り取られます。</translation>
    </message>
    <message>
        <source>Room for specks, as a share of the solver&apos;s room for particles. While it is full, no new ones form.</source>
        <translation>微粒子の容量で、ソルバーのパーティクル容量に対する割合です。満杯の間は新しく生じません。</translation>
    </message>
    <message>
        <source>Room to pour</source>
        <translation>注げる余裕</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Roughly the share that they cover.</source>
        <translation>覆うおおよその割合です。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗さ</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>丸み</translation>
    </message>
    <message>
        <source>Rounds the corners where the two meet.</source>
        <translation>2 つが接する角を丸めます。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行データ</translation>
    </message>
    <message>
        <source>Rumble and beat.</source>
        <translation>重低音とビートです。</translation>
    </message>
    <message>
        <source>SDF</source>
        <translation>SDF</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Samples along each side of a texel.</source>
        <translation>テクセルの 1 辺あたりのサンプル数です。</translation>
    </message>
    <message>
        <source>Samples the detectors at a limited rate and paints their strokes into one map, which the solvers read.</source>
        <translation>検出器を限られたレートでサンプリングし、そのストロークを、ソルバーが読む 1 枚のマップに描きます。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>飽和</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>のこぎり波</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Scales every band, which is then held to 1.</source>
        <translation>すべての帯域に掛ける倍率です。結果は 1 までに抑えられます。</translation>
    </message>
    <message>
        <source>Scales its light.</source>
        <translation>光に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the cells&apos; own light.</source>
        <translation>細胞自体の光に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the light that a glowing liquid gives off as a whole.</source>
        <translation>光る液体が全体として放つ光に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the light that they throw on scenery and into the fog.</source>
        <translation>背景物やフォグに投げかける光に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the ramps.</source>
        <translation>ランプに掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the single points of light within it.</source>
        <translation>その中の個々の光の点に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Scales the speeds at which both begin. Those follow the cell size and the liquid, so 1 suits a glass and a pond alike.</source>
        <translation>両方が生じ始める速さに掛ける倍率です。この速さはセルのサイズと液体に応じて決まるため、1 でコップにも池にも合います。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散らばり</translation>
    </message>
    <message>
        <source>Scattering per m</source>
        <translation>1 m あたりの散乱</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>散乱</translation>
    </message>
    <message>
        <source>Scene view</source>
        <translation>シーンビュー</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景物</translation>
    </message>
    <message>
        <source>Sea water</source>
        <translation>海水</translation>
    </message>
    <message>
        <source>Sea water, honey, oil, mud and slime have typical values. The others are measured.</source>
        <translation>海水、はちみつ、油、泥、スライムは代表値です。ほかは実測値です。</translation>
    </message>
    <message>
        <source>Sea-water</source>
        <translation>海水</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>第 2 の色</translation>
    </message>
    <message>
        <source>Second ink</source>
        <translation>インク 2</translation>
    </message>
    <message>
        <source>Seconds and values.</source>
        <translation>秒と値です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Select the node and paint in the viewport.</source>
        <translation>ノードを選択して、ビューポートでペイントします。</translation>
    </message>
    <message>
        <source>Sends a pulse of 1 when a value rises past a level.</source>
        <translation>値が上昇してレベルを超えたときに、1 のパルスを送ります。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>Sets the length of a step and the seed of every random pattern. Without it a step is 1/60 s.</source>
        <translation>ステップの長さと、すべてのランダムパターンのシードを設定します。このノードがなければ 1 ステップは 1/60 s です。</translation>
    </message>
    <message>
        <source>Sets the viscosity and the density.</source>
        <translation>粘度と密度を設定します。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Shallow water</source>
        <translation>浅水</translation>
    </message>
    <message>
        <source>Shape emitter</source>
        <translation>シェイプエミッター</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>シェイプ</translation>
    </message>
    <message>
        <source>Shapes that a reset fills to a level of their own.</source>
        <translation>リセット時に専用のレベルまで満たされるシェイプです。</translation>
    </message>
    <message>
        <source>Shear gain</source>
        <translation>せん断ゲイン</translation>
    </message>
    <message>
        <source>Shear ramp</source>
        <translation>せん断ランプ</translation>
    </message>
    <message>
        <source>Shear scale</source>
        <translation>せん断スケール</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>せん断</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>岸</translation>
    </message>
    <message>
        <source>Shoreline</source>
        <translation>海岸線</translation>
    </message>
    <message>
        <source>Shows the surface head on, as large as fits.</source>
        <translation>サーフェスを正面から、収まる最大の大きさで表示します。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>左右の端</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>シグナル</translation>
    </message>
    <message>
        <source>Simulated time per step. The display rate never changes it.</source>
        <translation>1 ステップあたりのシミュレーション時間です。表示レートには左右されません。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Slides the pattern.</source>
        <translation>パターンをずらします。</translation>
    </message>
    <message>
        <source>Slides the top wall to the right.</source>
        <translation>上の壁を右へ滑らせます。</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>スライム</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Slowest ripple</source>
        <translation>最も遅いさざ波</translation>
    </message>
    <message>
        <source>Slows the liquid, as a shallow bed would.</source>
        <translation>浅い水底のように液体を減速させます。</translation>
    </message>
    <message>
        <source>Small rings, as of raindrops, from origins that keep moving.</source>
        <translation>移動し続ける発生点から広がる、雨粒のような小さな輪です。</translation>
    </message>
    <message>
        <source>Smears what it mirrors.</source>
        <translation>映り込みをぼかします。</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>煙</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Soaking</source>
        <translation>しみ込み</translation>
    </message>
    <message>
        <source>Softboxes</source>
        <translation>ソフトボックス</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Software cells</source>
        <translation>ソフトウェア用セル</translation>
    </message>
    <message>
        <source>Solid shapes.</source>
        <translation>固体のシェイプです。</translation>
    </message>
    <message>
        <source>Solids that may move, and push the liquid as they do.</source>
        <translation>動かせる固体で、動くと液体を押します。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Solves the motion this many times in each step, for fast flows.</source>
        <translation>速い流れのために、1 ステップでこの回数だけ動きを解きます。</translation>
    </message>
    <message>
        <source>Sound pond</source>
        <translation>音の池</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Sparkle density</source>
        <translation>きらめきの密度</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>きらめき</translation>
    </message>
    <message>
        <source>Sparkles</source>
        <translation>きらめき</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Specks</source>
        <translation>微粒子</translation>
    </message>
    <message>
        <source>Spectral gives each wavelength its true speed, on a grid rounded to powers of two. Long-wave gives all the speed of the longest, and reflects truly from obstacles.</source>
        <translation>「スペクトル」は、2 のべき乗に丸めたグリッド上で、各波長を本来の速さで進めます。「長波」はすべてを最も長い波の速さで進め、障害物で正しく反射します。</translation>
    </message>
    <message>
        <source>Spectral</source>
        <translation>スペクトル</translation>
    </message>
    <message>
        <source>Speed along the path. Below zero it goes the other way.</source>
        <translation>パスに沿って進む速さです。負の値では逆向きに進みます。</translation>
    </message>
    <message>
        <source>Speed colours</source>
        <translation>速さの色</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Spent charge</source>
        <translation>消費チャージ</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>こぼれた液体</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>こぼれた液体</translation>
    </message>
    <message>
        <source>Spins the liquid around a point.</source>
        <translation>ある点の周りに液体を回転させます。</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>水はね</translation>
    </message>
    <message>
        <source>Splats</source>
        <translation>スプラット</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>スポーク</translation>
    </message>
    <message>
        <source>Spout</source>
        <translation>注ぎ口</translation>
    </message>
    <message>
        <source>Spouts, drains, drops and wave makers.</source>
        <translation>注ぎ口、排水口、しずく、造波機です。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>しぶき</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>矩形波</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>両足の間隔</translation>
    </message>
    <message>
        <source>Standing wave</source>
        <translation>定在波</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>開始時の高さ</translation>
    </message>
    <message>
        <source>Start waves</source>
        <translation>開始時の波の数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Starts again at the end, where it would otherwise fall silent.</source>
        <translation>最後まで再生したら、無音にせず最初から繰り返します。</translation>
    </message>
    <message>
        <source>Starts again from zero at the last key.</source>
        <translation>最後のキーで 0 に戻って繰り返します。</translation>
    </message>
    <message>
        <source>Starts again when the last row has played.</source>
        <translation>最後の行を再生したら、最初から繰り返します。</translation>
    </message>
    <message>
        <source>Starts with liquid up to a level where the walls hold it, with a block of liquid, or dry.</source>
        <translation>壁でためられる場所をあるレベルまで満たすか、液体のブロックを置くか、空の状態で始めます。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Steep walls or a round bowl.</source>
        <translation>切り立った壁から、丸いおわん形までです。</translation>
    </message>
    <message>
        <source>Step s</source>
        <translation>ステップ（s）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Steps from one frame to the next: 2 gives 30 frames a second at the default step.</source>
        <translation>フレーム間のステップ数です。既定のステップでは、2 で毎秒 30 フレームになります。</translation>
    </message>
    <message>
        <source>Still water flashes once, everywhere, and fades as exp(-k t).</source>
        <translation>静かな水の全体が一度だけ光り、exp(-k t) で消えていきます。</translation>
    </message>
    <message>
        <source>Still water that lights up where you drag.</source>
        <translation>ドラッグした場所が光る、静かな水です。</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>Stimulus, colour and heat at each place.</source>
        <translation>各位置の刺激、色、熱です。</translation>
    </message>
    <message>
        <source>Stirs the liquid with drifting eddies that neither squeeze nor spread it.</source>
        <translation>圧縮も膨張もさせない漂う渦で、液体をかき混ぜます。</translation>
    </message>
    <message>
        <source>Stirs the pond with changing eddies and boils.</source>
        <translation>変化する渦と湧き上がりで、池をかき混ぜます。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Straight alpha suits smoke and ink. What gives off light needs premultiplied.</source>
        <translation>ストレートアルファは煙やインクに向いています。光を放つものには「乗算済み」が必要です。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>ストレート</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Stretches it along its own axes.</source>
        <translation>自身の軸に沿って伸縮します。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>Strikes a hollow into the surface, once or again and again. It adds no liquid.</source>
        <translation>液面にくぼみを、1 回または繰り返し打ち込みます。液体は増えません。</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>ストローク</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>サブステップ</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Sun azimuth</source>
        <translation>太陽の方位角</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>太陽の色</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>太陽の仰角</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>スーパーサンプル</translation>
    </message>
    <message>
        <source>Surf glows as it runs up a beach at night, and a walker leaves shining footprints.</source>
        <translation>夜の浜辺に寄せる波が光り、歩行者が輝く足跡を残します。</translation>
    </message>
    <message>
        <source>Surf</source>
        <translation>寄せ波</translation>
    </message>
    <message>
        <source>Surface depth</source>
        <translation>サーフェス深度</translation>
    </message>
    <message>
        <source>Surface normal</source>
        <translation>サーフェス法線</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>表面張力</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>サーフェス</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>周囲</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>うねり</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Takes liquid away at one place.</source>
        <translation>1 か所から液体を抜きます。</translation>
    </message>
    <message>
        <source>Takes the bands from four values in place of the recordings. A game sets them through an export&apos;s controls.</source>
        <translation>音源の代わりに、4 つの値から帯域を受け取ります。ゲームは、エクスポートしたコントロールでこれらを設定します。</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>タンク</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>ターゲットの高さ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Taylor green</source>
        <translation>テイラー・グリーン</translation>
    </message>
    <message>
        <source>Taylor-Green vortices</source>
        <translation>テイラー・グリーン渦</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Texels</source>
        <translation>テクセル</translation>
    </message>
    <message>
        <source>The CSV file, in seconds and metres. A relative name starts at the preset&apos;s folder.</source>
        <translation>秒とメートルで記述した CSV ファイルです。相対パスはプリセットのフォルダーが基準です。</translation>
    </message>
    <message>
        <source>The Look&apos;s height, or a free surface&apos;s, in each frame.</source>
        <translation>各フレームの、「ルック」または自由表面の高さです。</translation>
    </message>
    <message>
        <source>The amplitude of a standing wave that is released at a reset.</source>
        <translation>リセット時に解放される定在波の振幅です。</translation>
    </message>
    <message>
        <source>The atlas&apos;s width and height. It comes out a little smaller where equal cells do not fill it.</source>
        <translation>アトラスの幅と高さです。同じ大きさのセルで埋まらない場合は、少し小さくなります。</translation>
    </message>
    <message>
        <source>The axis of the box along which the glow and shear buffers look.</source>
        <translation>グローとせん断のバッファーが見通す、ボックスの軸です。</translation>
    </message>
    <message>
        <source>The axis of the box along which the picture of the whitewater buffer looks.</source>
        <translation>ホワイトウォーターのバッファーの画像が見通す、ボックスの軸です。</translation>
    </message>
    <message>
        <source>The axis of the box that the velocity, pressure and sdf buffers cut across.</source>
        <translation>速度、圧力、SDF のバッファーの断面と直交する、ボックスの軸です。</translation>
    </message>
    <message>
        <source>The axis of the file that points up.</source>
        <translation>ファイルで上を向いている軸です。</translation>
    </message>
    <message>
        <source>The band&apos;s thickness.</source>
        <translation>帯の太さです。</translation>
    </message>
    <message>
        <source>The blend.</source>
        <translation>ブレンドした結果です。</translation>
    </message>
    <message>
        <source>The block&apos;s lowest corner, from that of the box and along its axes.</source>
        <translation>ブロックの最小側の角です。ボックスの同じ角から、その軸に沿って測ります。</translation>
    </message>
    <message>
        <source>The box, its walls and its liquid.</source>
        <translation>ボックスと、その壁と液体です。</translation>
    </message>
    <message>
        <source>The box, its walls, and the liquid that a reset puts in it.</source>
        <translation>ボックスと、その壁と、リセット時に入る液体です。</translation>
    </message>
    <message>
        <source>The bright rim&apos;s share of a contact&apos;s radius.</source>
        <translation>接触の半径に対する、明るい縁の割合です。</translation>
    </message>
    <message>
        <source>The brightness at full level.</source>
        <translation>最大レベルでの明るさです。</translation>
    </message>
    <message>
        <source>The brightness of single cells that wink in and around the dye.</source>
        <translation>染料の中や周りでまたたく、個々の細胞の明るさです。</translation>
    </message>
    <message>
        <source>The brightness of the stars.</source>
        <translation>星の明るさです。</translation>
    </message>
    <message>
        <source>The brightness of three studio lights, which give a glossy liquid its highlights. They turn with the sun.</source>
        <translation>光沢のある液体にハイライトを与える、3 灯のスタジオライトの明るさです。太陽と一緒に回ります。</translation>
    </message>
    <message>
        <source>The brightness of tiny facets, as in snow or wet grit.</source>
        <translation>雪やぬれた砂粒に見られるような、微小な面の明るさです。</translation>
    </message>
    <message>
        <source>The colour at an amount of 0.</source>
        <translation>量が 0 のときの色です。</translation>
    </message>
    <message>
        <source>The colour at its edge, and when the level is low.</source>
        <translation>縁の色で、レベルが低いときの色でもあります。</translation>
    </message>
    <message>
        <source>The colour in the heart of a zone, when the level is high.</source>
        <translation>レベルが高いときの、ゾーンの中心の色です。</translation>
    </message>
    <message>
        <source>The colour of a basin&apos;s lane and waterline, of the odd pebble, or of wood&apos;s grain.</source>
        <translation>水槽のレーンと水際線、ところどころの小石、または木目の色です。</translation>
    </message>
    <message>
        <source>The colour of a bead or a baked particle under white light.</source>
        <translation>ビーズやベイクしたパーティクルの、白色光の下での色です。</translation>
    </message>
    <message>
        <source>The colour of a sparkle.</source>
        <translation>きらめきの色です。</translation>
    </message>
    <message>
        <source>The colour of obstacles.</source>
        <translation>障害物の色です。</translation>
    </message>
    <message>
        <source>The colour of something that glows with heat.</source>
        <translation>熱で光る物体の色です。</translation>
    </message>
    <message>
        <source>The colour that acts on it.</source>
        <translation>それに作用する色です。</translation>
    </message>
    <message>
        <source>The colour there.</source>
        <translation>その位置の色です。</translation>
    </message>
    <message>
        <source>The composed picture.</source>
        <translation>合成した画像です。</translation>
    </message>
    <message>
        <source>The crown&apos;s radius, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>クラウンの半径で、池の中心から岸までの距離に対する割合です。</translation>
    </message>
    <message>
        <source>The decay rate of a flash that barely passed the threshold.</source>
        <translation>しきい値をわずかに超えた閃光の減衰率です。</translation>
    </message>
    <message>
        <source>The decay rate of a saturated flash.</source>
        <translation>飽和した閃光の減衰率です。</translation>
    </message>
    <message>
        <source>The depth at which a contact reaches its full force.</source>
        <translation>接触のフォースが最大になる深さです。</translation>
    </message>
    <message>
        <source>The diameter of a bead or a baked particle, over the distance between two at rest.</source>
        <translation>ビーズやベイクしたパーティクルの直径で、静止時のパーティクル間隔に対する比です。</translation>
    </message>
    <message>
        <source>The distance at which haze hides most of the ground.</source>
        <translation>ヘイズで地面がほとんど見えなくなる距離です。</translation>
    </message>
    <message>
        <source>The distance at which haze hides most of the scene.</source>
        <translation>ヘイズでシーンがほとんど見えなくなる距離です。</translation>
    </message>
    <message>
        <source>The distance between hills.</source>
        <translation>丘の間隔です。</translation>
    </message>
    <message>
        <source>The distance between horns.</source>
        <translation>岬の間隔です。</translation>
    </message>
    <message>
        <source>The distance between islands.</source>
        <translation>島の間隔です。</translation>
    </message>
    <message>
        <source>The distance between the left foot and the right.</source>
        <translation>左足と右足の間隔です。</translation>
    </message>
    <message>
        <source>The distance between two prints of the same foot.</source>
        <translation>同じ足の足跡どうしの間隔です。</translation>
    </message>
    <message>
        <source>The distance to its outline, negative inside.</source>
        <translation>輪郭までの距離で、内側では負です。</translation>
    </message>
    <message>
        <source>The distance to the shape&apos;s outline, negative inside.</source>
        <translation>シェイプの輪郭までの距離で、内側では負です。</translation>
    </message>
    <message>
        <source>The domain that the detector moves in, whose centre is the world&apos;s origin. Without one, the detector&apos;s zero is.</source>
        <translation>検出器が動くドメインで、その中心がワールドの原点になります。なければ、検出器のゼロ位置が原点になります。</translation>
    </message>
    <message>
        <source>The domain, and the contacts that press on the surface.</source>
        <translation>ドメインと、液面を押す接触です。</translation>
    </message>
    <message>
        <source>The domain, and the contacts that push the liquid aside.</source>
        <translation>ドメインと、液体を押しのける接触です。</translation>
    </message>
    <message>
        <source>The domain, and the contacts that stir it.</source>
        <translation>ドメインと、それをかき混ぜる接触です。</translation>
    </message>
    <message>
        <source>The domain, whose centre lies over the world&apos;s origin.</source>
        <translation>ドメインです。中心はワールドの原点の上にあります。</translation>
    </message>
    <message>
        <source>The end of the graph: adds bloom, and maps HDR light to the screen without shifting its hue.</source>
        <translation>グラフの終点です。ブルームを加え、色相を変えずに HDR の光を画面にマッピングします。</translation>
    </message>
    <message>
        <source>The first shape.</source>
        <translation>1 つ目のシェイプです。</translation>
    </message>
    <message>
        <source>The first three are cheap and leave some divergence; Chebyshev needs the fewest iterations. Multigrid converges.</source>
        <translation>最初の 3 つは軽量ですが、発散が少し残ります。反復数が最も少なくて済むのはチェビシェフです。マルチグリッドは収束します。</translation>
    </message>
    <message>
        <source>The first value.</source>
        <translation>1 つ目の値です。</translation>
    </message>
    <message>
        <source>The form of one cycle. Each starts at its low point.</source>
        <translation>1 サイクルの波形です。どれも最も低い点から始まります。</translation>
    </message>
    <message>
        <source>The gradient.</source>
        <translation>グラデーションです。</translation>
    </message>
    <message>
        <source>The greatest height, or the depth of an imprint.</source>
        <translation>最大の高さ、または跡の深さです。</translation>
    </message>
    <message>
        <source>The greatest push along x.</source>
        <translation>x 方向に押す力の最大値です。</translation>
    </message>
    <message>
        <source>The greatest value.</source>
        <translation>最大値です。</translation>
    </message>
    <message>
        <source>The ground&apos;s colour wherever the effect does not paint it.</source>
        <translation>エフェクトが塗らない場所の地面の色です。</translation>
    </message>
    <message>
        <source>The height of a figure.</source>
        <translation>数字の高さです。</translation>
    </message>
    <message>
        <source>The height of a sand bar, on which waves break early.</source>
        <translation>砂州の高さです。波はその上で早めに砕けます。</translation>
    </message>
    <message>
        <source>The height of black.</source>
        <translation>黒に当たる高さです。</translation>
    </message>
    <message>
        <source>The height of small bumps, which fray the water&apos;s edge.</source>
        <translation>水際を不ぞろいにする、小さな凹凸の高さです。</translation>
    </message>
    <message>
        <source>The height of the bed at each place, in metres.</source>
        <translation>各位置の水底の高さ（メートル）です。</translation>
    </message>
    <message>
        <source>The height of the heaped dye, beside an imprint&apos;s depth.</source>
        <translation>盛り上がった染料の高さで、跡の深さに対する比です。</translation>
    </message>
    <message>
        <source>The height of the skyline.</source>
        <translation>稜線の高さです。</translation>
    </message>
    <message>
        <source>The height of white, which in an EXR is 1.</source>
        <translation>白（EXR では 1）に当たる高さです。</translation>
    </message>
    <message>
        <source>The height up to which a reset fills the domain, and of the liquid beyond an open edge.</source>
        <translation>リセット時にドメインを満たす高さです。開放した端の外にある液体の高さでもあります。</translation>
    </message>
    <message>
        <source>The height where there is no mesh.</source>
        <translation>メッシュのない場所の高さです。</translation>
    </message>
    <message>
        <source>The heights of a mesh, as seen from above.</source>
        <translation>上から見たメッシュの高さです。</translation>
    </message>
    <message>
        <source>The hole&apos;s share of the radius.</source>
        <translation>半径に対する穴の割合です。</translation>
    </message>
    <message>
        <source>The hue of a weak flash.</source>
        <translation>弱い閃光の色相です。</translation>
    </message>
    <message>
        <source>The hue of flashes that shear sets off. Detectors and emitters bring their own.</source>
        <translation>せん断で起こる閃光の色相です。検出器とエミッターはそれぞれの色を使います。</translation>
    </message>
    <message>
        <source>The hue of the light that it sets off.</source>
        <translation>引き起こす光の色相です。</translation>
    </message>
    <message>
        <source>The input that gives its end.</source>
        <translation>カーブの終点に当たる入力です。</translation>
    </message>
    <message>
        <source>The input that gives the start of the curve.</source>
        <translation>カーブの始点に当たる入力です。</translation>
    </message>
    <message>
        <source>The least value.</source>
        <translation>最小値です。</translation>
    </message>
    <message>
        <source>The length of a bend.</source>
        <translation>曲がり 1 つ分の長さです。</translation>
    </message>
    <message>
        <source>The length of its longer side.</source>
        <translation>長辺の長さです。</translation>
    </message>
    <message>
        <source>The length of the largest of them.</source>
        <translation>最も大きいものの長さです。</translation>
    </message>
    <message>
        <source>The level of the bass, before the gain, the attack and the release.</source>
        <translation>ゲイン、アタック、リリースを適用する前の、低音のレベルです。</translation>
    </message>
    <message>
        <source>The level of the energy, before the gain, the attack and the release.</source>
        <translation>ゲイン、アタック、リリースを適用する前の、エネルギーのレベルです。</translation>
    </message>
    <message>
        <source>The level of the mids, before the gain, the attack and the release.</source>
        <translation>ゲイン、アタック、リリースを適用する前の、中音のレベルです。</translation>
    </message>
    <message>
        <source>The level of the treble, before the gain, the attack and the release.</source>
        <translation>ゲイン、アタック、リリースを適用する前の、高音のレベルです。</translation>
    </message>
    <message>
        <source>The lift in the middle jet. Gravity is 9.8.</source>
        <translation>中央の噴流を持ち上げる力です。重力は 9.8 です。</translation>
    </message>
    <message>
        <source>The light and the backdrop.</source>
        <translation>光と背景です。</translation>
    </message>
    <message>
        <source>The light from every direction.</source>
        <translation>あらゆる方向からの光です。</translation>
    </message>
    <message>
        <source>The light in the liquid.</source>
        <translation>液体の中の光です。</translation>
    </message>
    <message>
        <source>The light of the sun or the moon.</source>
        <translation>太陽または月の光です。</translation>
    </message>
    <message>
        <source>The light that a full charge gives.</source>
        <translation>満杯のチャージが放つ光です。</translation>
    </message>
    <message>
        <source>The light that they give off, from rest to the top speed.</source>
        <translation>静止から上限速度までの、パーティクルが放つ光です。</translation>
    </message>
    <message>
        <source>The light that white in a PNG stands for. At 0 it is the brightest in the bake, up to 3 with 8 bits.</source>
        <translation>PNG の白に当たる光の強さです。0 ではベイク中で最も明るい値になり、8 ビットでは 3 が上限です。</translation>
    </message>
    <message>
        <source>The light, and the flow that carries it.</source>
        <translation>光と、それを運ぶ流れです。</translation>
    </message>
    <message>
        <source>The light, and what the surface mirrors.</source>
        <translation>光と、液面に映り込むものです。</translation>
    </message>
    <message>
        <source>The liquid that carries and stimulates the cells.</source>
        <translation>細胞を運び、刺激する液体です。</translation>
    </message>
    <message>
        <source>The liquid that sheds and carries the specks. They do not move it.</source>
        <translation>微粒子を生み、運ぶ液体です。微粒子が液体を動かすことはありません。</translation>
    </message>
    <message>
        <source>The lower it is, the wider the colour fringes: 56 for water, 20 for carbon disulfide.</source>
        <translation>小さいほど色のにじみが広がります。水は 56、二硫化炭素は 20 です。</translation>
    </message>
    <message>
        <source>The mapped value.</source>
        <translation>変換後の値です。</translation>
    </message>
    <message>
        <source>The margin inside each cell of an atlas: 8 keeps three mip levels clean. Unless it is 0, the longest motion vector is added.</source>
        <translation>アトラスの各セルの内側の余白です。8 なら 3 段のミップレベルでにじみません。0 以外では、最も長いモーションベクトルの分が加算されます。</translation>
    </message>
    <message>
        <source>The mesh rides along with it, with its own x ahead. Position and rotation then count from the detector.</source>
        <translation>メッシュは自身の x を前にして、これと一緒に動きます。位置と回転は検出器が基準になります。</translation>
    </message>
    <message>
        <source>The middle of its mouth, in the world.</source>
        <translation>ワールド内での、口の中心です。</translation>
    </message>
    <message>
        <source>The middle of the sphere, in the world.</source>
        <translation>ワールド内での、球の中心です。</translation>
    </message>
    <message>
        <source>The most cells that a software renderer gets, or 0 for no limit.</source>
        <translation>ソフトウェアレンダラーでのセル数の上限です。0 では無制限です。</translation>
    </message>
    <message>
        <source>The most cycles of multigrid in each step. Each leaves a few hundredths of the divergence, and more among thin walls.</source>
        <translation>各ステップでのマルチグリッドのサイクル数の上限です。1 サイクルごとに発散は数パーセントまで減りますが、薄い壁の間ではより多く残ります。</translation>
    </message>
    <message>
        <source>The most samples a second. Between samples the map holds still.</source>
        <translation>1 秒あたりのサンプル数の上限です。サンプルの合間、マップは変化しません。</translation>
    </message>
    <message>
        <source>The most turns that a pressure solve may take. Those that it does not need cost little.</source>
        <translation>圧力の計算に使える反復数の上限です。不要だった分の負荷はわずかです。</translation>
    </message>
    <message>
        <source>The most turns that a thick liquid&apos;s viscosity may take in each substep. Honey at a millimetre takes 10 to 20, and a thin liquid none. Too few make it sluggish.</source>
        <translation>高粘度の液体の粘度計算に、各サブステップで使える反復数の上限です。1 ミリメートルのセルのはちみつでは 10～20 回必要で、低粘度の液体では不要です。少なすぎると動きが鈍くなります。</translation>
    </message>
    <message>
        <source>The most turns that a viscosity solve may take. A thinner liquid, larger cells or a shorter substep take fewer by themselves.</source>
        <translation>粘度の計算に使える反復数の上限です。粘度が低いほど、セルが大きいほど、サブステップが短いほど、自然に少なくて済みます。</translation>
    </message>
    <message>
        <source>The motion that carries and stimulates the cells.</source>
        <translation>細胞を運び、刺激する動きです。</translation>
    </message>
    <message>
        <source>The mouse: drag in the viewport to stir the liquid.</source>
        <translation>マウスです。ビューポートでドラッグして液体をかき混ぜます。</translation>
    </message>
    <message>
        <source>The nearest colour to light of one wavelength.</source>
        <translation>単一波長の光に最も近い色です。</translation>
    </message>
    <message>
        <source>The number, which is rounded down.</source>
        <translation>表示する数値です。小数部は切り捨てます。</translation>
    </message>
    <message>
        <source>The opposite corner.</source>
        <translation>反対側の角です。</translation>
    </message>
    <message>
        <source>The output where it is 1.</source>
        <translation>カーブが 1 のときの出力です。</translation>
    </message>
    <message>
        <source>The output where the curve is 0.</source>
        <translation>カーブが 0 のときの出力です。</translation>
    </message>
    <message>
        <source>The part of the world in which particles are simulated, with the walls that hold them and the liquid that it starts with.</source>
        <translation>パーティクルをシミュレーションするワールド内の範囲です。パーティクルをためる壁と、開始時の液体を含みます。</translation>
    </message>
    <message>
        <source>The particles, for a Scene view.</source>
        <translation>「シーンビュー」に渡すパーティクルです。</translation>
    </message>
    <message>
        <source>The path is a smooth closed loop through these.</source>
        <translation>パスは、これらを通る滑らかな閉じたループになります。</translation>
    </message>
    <message>
        <source>The path runs smoothly through these.</source>
        <translation>パスはこれらを滑らかに通ります。</translation>
    </message>
    <message>
        <source>The picture&apos;s angle from bottom to top.</source>
        <translation>画像の下端から上端までの角度です。</translation>
    </message>
    <message>
        <source>The place in the playlist at which the effect starts.</source>
        <translation>エフェクトの開始時に再生する、プレイリスト内の位置です。</translation>
    </message>
    <message>
        <source>The point that is placed and turned: the file&apos;s own zero, or the middle of the mesh&apos;s underside, which stands it on the ground.</source>
        <translation>配置と回転の基準点です。ファイル自体の原点か、メッシュの底面の中心で、後者ならメッシュが地面に立ちます。</translation>
    </message>
    <message>
        <source>The point.</source>
        <translation>中心となる点です。</translation>
    </message>
    <message>
        <source>The pressure solve stops when this share of the divergence is left, and the viscosity solve at this share of the momentum.</source>
        <translation>圧力の計算は残った発散がこの割合になると止まり、粘度の計算は残差が運動量のこの割合になると止まります。</translation>
    </message>
    <message>
        <source>The push along x and y.</source>
        <translation>x、y 方向に押す力です。</translation>
    </message>
    <message>
        <source>The push along x, y and z, where y is up.</source>
        <translation>x、y、z 方向に押す力です。y が上です。</translation>
    </message>
    <message>
        <source>The push at full level.</source>
        <translation>最大レベルでの押す力です。</translation>
    </message>
    <message>
        <source>The push at full level: outwards, or below zero inwards.</source>
        <translation>最大レベルでの押す力です。外向きで、負の値では内向きです。</translation>
    </message>
    <message>
        <source>The push ends at this share of the speed of the pond&apos;s longest waves.</source>
        <translation>池で最も長い波の速さに対してこの割合に達すると、押すのをやめます。</translation>
    </message>
    <message>
        <source>The push there. Above zero it turns anticlockwise.</source>
        <translation>その位置での押す力です。正の値で反時計回りです。</translation>
    </message>
    <message>
        <source>The push. Above zero it turns anticlockwise as seen from above.</source>
        <translation>押す力です。正の値で、上から見て反時計回りです。</translation>
    </message>
    <message>
        <source>The reading at each place.</source>
        <translation>各位置で読み取った値です。</translation>
    </message>
    <message>
        <source>The rectangle and its grids.</source>
        <translation>長方形とそのグリッドです。</translation>
    </message>
    <message>
        <source>The rectangle of liquid, with a coarse grid for its motion and a fine one for its light. Positions are metres from its lower left corner.</source>
        <translation>液体の長方形の範囲で、動き用の粗いグリッドと光用の細かいグリッドを持ちます。位置は左下の角からのメートルで表します。</translation>
    </message>
    <message>
        <source>The refractive index at 588 nm, as handbooks list it.</source>
        <translation>便覧に載っている、588 nm での屈折率です。</translation>
    </message>
    <message>
        <source>The result.</source>
        <translation>結果です。</translation>
    </message>
    <message>
        <source>The rise for each metre inland.</source>
        <translation>内陸へ 1 メートル進むごとに上がる高さです。</translation>
    </message>
    <message>
        <source>The rise over which the fog thins to about a third.</source>
        <translation>フォグが約 3 分の 1 に薄まる高さです。</translation>
    </message>
    <message>
        <source>The same CSV kept in the preset itself, as recorded strokes are. It plays when no file is named.</source>
        <translation>記録したストロークのように、プリセット自体に保存した同じ形式の CSV です。ファイルの指定がないときに再生されます。</translation>
    </message>
    <message>
        <source>The same as its input.</source>
        <translation>入力と同じです。</translation>
    </message>
    <message>
        <source>The same for a fall.</source>
        <translation>下降についての同じ設定です。</translation>
    </message>
    <message>
        <source>The same for the bottom and top edges. A floor is a wall below and open above.</source>
        <translation>下端と上端についての同じ設定です。「床」は下が壁で、上が開放です。</translation>
    </message>
    <message>
        <source>The same inside the reservoir.</source>
        <translation>貯水域の内側についての同じ設定です。</translation>
    </message>
    <message>
        <source>The same liquid, with its light.</source>
        <translation>同じ液体に光を加えたものです。</translation>
    </message>
    <message>
        <source>The same liquid, with its specks.</source>
        <translation>同じ液体に微粒子を加えたものです。</translation>
    </message>
    <message>
        <source>The second shape.</source>
        <translation>2 つ目のシェイプです。</translation>
    </message>
    <message>
        <source>The second value.</source>
        <translation>2 つ目の値です。</translation>
    </message>
    <message>
        <source>The section of a mesh at a height. What lies under an open sheet counts as solid.</source>
        <translation>ある高さでのメッシュの断面です。閉じていない面の下は固体とみなします。</translation>
    </message>
    <message>
        <source>The shape in a picture: its opaque part, or its bright part if all of it is opaque.</source>
        <translation>画像の中のシェイプです。不透明な部分を使い、全体が不透明なら明るい部分を使います。</translation>
    </message>
    <message>
        <source>The shape of the mapping, from 0 to 1 each way.</source>
        <translation>変換の形です。縦横とも 0～1 です。</translation>
    </message>
    <message>
        <source>The shape.</source>
        <translation>シェイプです。</translation>
    </message>
    <message>
        <source>The share of a finer jitter.</source>
        <translation>より細かい揺らぎの割合です。</translation>
    </message>
    <message>
        <source>The share of a loop over which its end melts into its start. Use 0 for an effect that already repeats.</source>
        <translation>ループのうち、終わりを始まりに溶け込ませる区間の割合です。もともと繰り返すエフェクトでは 0 にします。</translation>
    </message>
    <message>
        <source>The share of dye texels that wink.</source>
        <translation>またたく染料テクセルの割合です。</translation>
    </message>
    <message>
        <source>The share of its own velocity that a particle keeps each 1/60 s. 1 is pure FLIP, which splashes and never calms. 0 is pure PIC, which is smooth and dull. Viscosity takes its own share.</source>
        <translation>パーティクルが 1/60 s ごとに保つ、自身の速度の割合です。1 は純粋な FLIP で、よくはねて静まりません。0 は純粋な PIC で、滑らかですが鈍くなります。粘度による分は別に差し引かれます。</translation>
    </message>
    <message>
        <source>The share of its own velocity that a particle keeps each 1/60 s. It takes the rest from its neighbours, so less is calmer and smoother. A thick liquid has its viscosity instead.</source>
        <translation>パーティクルが 1/60 s ごとに保つ、自身の速度の割合です。残りは近傍から受け取るため、小さいほど穏やかで滑らかです。高粘度の液体では、代わりに粘度が働きます。</translation>
    </message>
    <message>
        <source>The share of light mirrored head on: 0.02 for water.</source>
        <translation>正面から反射する光の割合です。水は 0.02 です。</translation>
    </message>
    <message>
        <source>The share of light that a metre of air scatters, at the floor. Shadows show in it as shafts.</source>
        <translation>床の高さで、1 メートルの空気が散乱する光の割合です。影はその中で光の筋として見えます。</translation>
    </message>
    <message>
        <source>The share of light that it mirrors straight back. Polished stone gives 0.04.</source>
        <translation>まっすぐ反射する光の割合です。磨いた石は 0.04 です。</translation>
    </message>
    <message>
        <source>The share of light that the lens spreads into a glow.</source>
        <translation>レンズがにじませる光の割合です。</translation>
    </message>
    <message>
        <source>The share of places that are lit at full level.</source>
        <translation>最大レベルで光る場所の割合です。</translation>
    </message>
    <message>
        <source>The share of the box that emitters can add to the starting liquid. Then they wait for a drain.</source>
        <translation>エミッターが開始時の液体に追加できる量で、ボックスに対する割合です。これに達すると排水を待ちます。</translation>
    </message>
    <message>
        <source>The share of the depth over which the push falls to 37%.</source>
        <translation>押す力が 37% に弱まるまでの、深さの割合です。</translation>
    </message>
    <message>
        <source>The share of the domain, along each open edge, in which waves die away. A wider one swallows longer waves.</source>
        <translation>開放した各端に沿って波が消えていく範囲で、ドメインに対する割合です。広いほど長い波を吸収します。</translation>
    </message>
    <message>
        <source>The share of the path that is lit.</source>
        <translation>パスのうち光る部分の割合です。</translation>
    </message>
    <message>
        <source>The share of the width and of the height over which the effect fades out at each edge.</source>
        <translation>各端でエフェクトがフェードアウトする範囲で、幅と高さに対する割合です。</translation>
    </message>
    <message>
        <source>The shear modulus with which a liquid of particles springs back: 0 for honey, 400 for slime.</source>
        <translation>パーティクル液体が元に戻ろうとするせん断弾性率です。はちみつは 0、スライムは 400 です。</translation>
    </message>
    <message>
        <source>The side of its tiles. At 0 it is one slab.</source>
        <translation>タイルの 1 辺の長さです。0 では 1 枚の板になります。</translation>
    </message>
    <message>
        <source>The size of each hollow. It is never less than a cell and a half.</source>
        <translation>各くぼみの大きさです。1.5 セルより小さくはなりません。</translation>
    </message>
    <message>
        <source>The size of that noise.</source>
        <translation>そのノイズの大きさです。</translation>
    </message>
    <message>
        <source>The size of the contact.</source>
        <translation>接触の大きさです。</translation>
    </message>
    <message>
        <source>The size of the holes in shallow water&apos;s foam.</source>
        <translation>浅水の泡沫にあく穴の大きさです。</translation>
    </message>
    <message>
        <source>The size of the hollow. It is never less than a cell and a half.</source>
        <translation>くぼみの大きさです。1.5 セルより小さくはなりません。</translation>
    </message>
    <message>
        <source>The size of those patches.</source>
        <translation>そのむらの大きさです。</translation>
    </message>
    <message>
        <source>The sky at the horizon, and the haze.</source>
        <translation>地平線の空とヘイズの色です。</translation>
    </message>
    <message>
        <source>The sky overhead.</source>
        <translation>真上の空の色です。</translation>
    </message>
    <message>
        <source>The slope of the Look&apos;s height, or of a free surface, in each frame.</source>
        <translation>各フレームの、「ルック」の高さまたは自由表面の傾きです。</translation>
    </message>
    <message>
        <source>The smoothed value.</source>
        <translation>平滑化した値です。</translation>
    </message>
    <message>
        <source>The speed at the ramp&apos;s right end.</source>
        <translation>ランプの右端に当たる速さです。</translation>
    </message>
    <message>
        <source>The speed of t_rate, a clock for the code that wraps round at 256.</source>
        <translation>t_rate の速さです。t_rate はコード用のクロックで、256 で 0 に戻ります。</translation>
    </message>
    <message>
        <source>The steepness of drawn ripples, for what the grid is too coarse to solve. They cast no caustics.</source>
        <translation>グリッドが粗くて解けない分を補う、描画だけのさざ波の傾きです。コースティクスは落としません。</translation>
    </message>
    <message>
        <source>The steepness of waves, drifts or lumps.</source>
        <translation>波、吹きだまり、こぶの傾きの強さです。</translation>
    </message>
    <message>
        <source>The stone of a basin&apos;s deck, and of the solver&apos;s obstacles.</source>
        <translation>水槽のデッキと、ソルバーの障害物の石の色です。</translation>
    </message>
    <message>
        <source>The strength of a second, shorter wave that crosses the first.</source>
        <translation>最初の波と交差する、2 つ目の短い波の強さです。</translation>
    </message>
    <message>
        <source>The stress at which they flash fully.</source>
        <translation>細胞が最大に光る応力です。</translation>
    </message>
    <message>
        <source>The stress below which cells stay dark. Lingulodinium polyedra needs about 0.3 Pa.</source>
        <translation>これを下回ると細胞が光らない応力です。Lingulodinium polyedra では約 0.3 Pa が必要です。</translation>
    </message>
    <message>
        <source>The stress that builds for each metre that a contact travels, as Stokes drag grows with speed.</source>
        <translation>接触が 1 メートル進むごとにたまる応力です。ストークス抵抗が速さとともに増すのと同じです。</translation>
    </message>
    <message>
        <source>The stress that it puts on Glow&apos;s cells.</source>
        <translation>「グロー」の細胞に与える応力です。</translation>
    </message>
    <message>
        <source>The sun or the moon and the sky around it, drawn or taken from an HDR panorama.</source>
        <translation>太陽または月と、その周りの空です。描画するか、HDR パノラマから読み込みます。</translation>
    </message>
    <message>
        <source>The surface of a pool of even depth, stirred by contacts and disturbances.</source>
        <translation>深さが一定のプールの液面です。接触と外乱でかき混ぜられます。</translation>
    </message>
    <message>
        <source>The surface where nothing is happening.</source>
        <translation>何も起きていない場所のサーフェスの色です。</translation>
    </message>
    <message>
        <source>The surface&apos;s height and velocity, and the liquid.</source>
        <translation>液面の高さと速度、および液体です。</translation>
    </message>
    <message>
        <source>The surface&apos;s velocity, shear and curl.</source>
        <translation>液面の速度、せん断、カールです。</translation>
    </message>
    <message>
        <source>The surface, and the liquid under it.</source>
        <translation>液面と、その下の液体です。</translation>
    </message>
    <message>
        <source>The surface, the bed and the foam.</source>
        <translation>液面、水底、泡沫です。</translation>
    </message>
    <message>
        <source>The time between drops. At 0 there is only one.</source>
        <translation>しずくの時間間隔です。0 では 1 滴だけです。</translation>
    </message>
    <message>
        <source>The time from one crest to the next.</source>
        <translation>波頭から次の波頭までの時間です。</translation>
    </message>
    <message>
        <source>The time in which a band covers 63% of a rise.</source>
        <translation>帯域が上昇分の 63% に達する時間です。</translation>
    </message>
    <message>
        <source>The time in which a bared bed loses two thirds of its wetness.</source>
        <translation>露出した水底の湿り気が 3 分の 2 失われる時間です。</translation>
    </message>
    <message>
        <source>The time in which foam fades to a third.</source>
        <translation>泡沫が 3 分の 1 に薄れる時間です。</translation>
    </message>
    <message>
        <source>The time in which it covers 63% of a rise.</source>
        <translation>上昇分の 63% に達する時間です。</translation>
    </message>
    <message>
        <source>The turns that each substep takes to restore the density. More make the liquid less springy.</source>
        <translation>密度を戻すために各サブステップで行う反復数です。多いほど液体が弾みにくくなります。</translation>
    </message>
    <message>
        <source>The typical length of a ripple. Those shorter than three cells are left out.</source>
        <translation>さざ波の代表的な長さです。3 セルより短いものは省かれます。</translation>
    </message>
    <message>
        <source>The typical push at full level.</source>
        <translation>最大レベルでの、代表的な押す力です。</translation>
    </message>
    <message>
        <source>The typical push.</source>
        <translation>代表的な押す力です。</translation>
    </message>
    <message>
        <source>The typical slope of spectral waves once they settle under a damping of 0.3 /s. Four times the damping halves it.</source>
        <translation>減衰 0.3 /s のもとで落ち着いたときの、スペクトル方式の波の代表的な傾きです。減衰が 4 倍になると半分になります。</translation>
    </message>
    <message>
        <source>The value now.</source>
        <translation>現在の値です。</translation>
    </message>
    <message>
        <source>The value that sets it off.</source>
        <translation>作動する値です。</translation>
    </message>
    <message>
        <source>The value to follow.</source>
        <translation>追従する値です。</translation>
    </message>
    <message>
        <source>The value to map.</source>
        <translation>変換する値です。</translation>
    </message>
    <message>
        <source>The value to watch.</source>
        <translation>監視する値です。</translation>
    </message>
    <message>
        <source>The value.</source>
        <translation>値です。</translation>
    </message>
    <message>
        <source>The wavelength towards which strong flashes shift. Dinoflagellates peak at 474 to 480 nm.</source>
        <translation>強い閃光が近づいていく波長です。渦鞭毛藻のピークは 474～480 nm です。</translation>
    </message>
    <message>
        <source>The wavenumber along x. At 0 the pattern is a plain shear wave.</source>
        <translation>x 方向の波数です。0 では単純なせん断波のパターンになります。</translation>
    </message>
    <message>
        <source>The wavenumber along y.</source>
        <translation>y 方向の波数です。</translation>
    </message>
    <message>
        <source>The way inland, anticlockwise from x.</source>
        <translation>内陸の方向で、x から反時計回りに測ります。</translation>
    </message>
    <message>
        <source>The width and height of each file of a sequence.</source>
        <translation>連番の各ファイルの幅と高さです。</translation>
    </message>
    <message>
        <source>The width and height of the rectangle that it covers.</source>
        <translation>覆う長方形の幅と高さです。</translation>
    </message>
    <message>
        <source>The width of a gust.</source>
        <translation>突風の幅です。</translation>
    </message>
    <message>
        <source>The width of a sparkle.</source>
        <translation>きらめきの幅です。</translation>
    </message>
    <message>
        <source>The width of a stroke, as a share of the height.</source>
        <translation>線の太さで、高さに対する割合です。</translation>
    </message>
    <message>
        <source>The width of a tile, a ridge of sand, a pebble or a plank.</source>
        <translation>タイル、砂紋、小石、板の幅です。</translation>
    </message>
    <message>
        <source>The width of an eddy, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>渦の幅で、池の中心から岸までの距離に対する割合です。</translation>
    </message>
    <message>
        <source>The width of an eddy.</source>
        <translation>渦の幅です。</translation>
    </message>
    <message>
        <source>The width of its bank.</source>
        <translation>斜面の幅です。</translation>
    </message>
    <message>
        <source>The width of its edge.</source>
        <translation>縁の幅です。</translation>
    </message>
    <message>
        <source>The width of one tile.</source>
        <translation>タイル 1 枚の幅です。</translation>
    </message>
    <message>
        <source>The width of the lens. A wider one blurs what is nearer or farther than the target.</source>
        <translation>レンズの口径です。大きいほど、ターゲットより手前や奥がぼけます。</translation>
    </message>
    <message>
        <source>The width over which the effect fades out at the domain&apos;s edges.</source>
        <translation>ドメインの端でエフェクトがフェードアウトする幅です。</translation>
    </message>
    <message>
        <source>The world&apos;s y at which it is cut.</source>
        <translation>切断する位置のワールド y 座標です。</translation>
    </message>
    <message>
        <source>The world&apos;s y of the surface. A mesh that is wholly above or below it makes no contact.</source>
        <translation>液面のワールド y 座標です。完全にその上か下にあるメッシュは接触しません。</translation>
    </message>
    <message>
        <source>The world&apos;s y of the surface.</source>
        <translation>液面のワールド y 座標です。</translation>
    </message>
    <message>
        <source>Their colour in air.</source>
        <translation>空気中での色です。</translation>
    </message>
    <message>
        <source>Their mean height.</source>
        <translation>平均の高さです。</translation>
    </message>
    <message>
        <source>Their width.</source>
        <translation>その幅です。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Throws up a tall jet and a crown of lesser ones, at the very loudest moments.</source>
        <translation>最も音の大きい瞬間に、高い噴流と、小さな噴流のクラウンを噴き上げます。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>To high</source>
        <translation>出力の上限</translation>
    </message>
    <message>
        <source>To its outer edge.</source>
        <translation>外縁までの距離です。</translation>
    </message>
    <message>
        <source>To low</source>
        <translation>出力の下限</translation>
    </message>
    <message>
        <source>To the front.</source>
        <translation>手前方向です。</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>右方向です。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容値</translation>
    </message>
    <message>
        <source>Toluene</source>
        <translation>トルエン</translation>
    </message>
    <message>
        <source>Top depth</source>
        <translation>上限深さ</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>上限速度</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>転送方式</translation>
    </message>
    <message>
        <source>Trapped air</source>
        <translation>空気の巻き込み</translation>
    </message>
    <message>
        <source>Treble bottom</source>
        <translation>高音の下限</translation>
    </message>
    <message>
        <source>Treble</source>
        <translation>高音</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Tuned is the faster on a desktop GPU. Reference needs no shared memory and only 256 threads a group.</source>
        <translation>デスクトップ GPU では「最適化」のほうが高速です。「リファレンス」は共有メモリが不要で、1 グループ 256 スレッドで動きます。</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>乱流</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Turns it about z, then x, then y. Gravity still points down the world&apos;s y.</source>
        <translation>z、x、y の順に回転します。重力はワールドの y の下方向のままです。</translation>
    </message>
    <message>
        <source>Turns it about z, then x, then y.</source>
        <translation>z、x、y の順に回転します。</translation>
    </message>
    <message>
        <source>Turns it anticlockwise.</source>
        <translation>反時計回りに回転します。</translation>
    </message>
    <message>
        <source>Turns soft clouds into thin veins.</source>
        <translation>柔らかい雲模様を細い脈模様に変えます。</translation>
    </message>
    <message>
        <source>Turns the camera around its target.</source>
        <translation>カメラをターゲットの周りに回します。</translation>
    </message>
    <message>
        <source>Turns the picture to the right.</source>
        <translation>画像を右へ回します。</translation>
    </message>
    <message>
        <source>Turns the solved pressure into pascals. It does not change the motion.</source>
        <translation>求めた圧力をパスカルに換算します。動きは変わりません。</translation>
    </message>
    <message>
        <source>Two feet that wade or step along a path.</source>
        <translation>パスに沿って、液体をかき分けたり踏んだりして進む 2 本の足です。</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>合体</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Unity vector field</source>
        <translation>Unity ベクトル場</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Unreal vector field</source>
        <translation>Unreal ベクトル場</translation>
    </message>
    <message>
        <source>Unreal</source>
        <translation>Unreal</translation>
    </message>
    <message>
        <source>Up to four channels for one more texture, such as: motion.r, motion.g, heat, composite.a</source>
        <translation>追加のテクスチャ 1 枚に入れる、最大 4 つのチャンネルです。例: motion.r, motion.g, heat, composite.a</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Up.</source>
        <translation>上方向です。</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Vector 3D</source>
        <translation>ベクトル 3D</translation>
    </message>
    <message>
        <source>Vector green</source>
        <translation>ベクトルの緑</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Vectors along the longest side of a vector field. One of particles is no finer than their box.</source>
        <translation>ベクトル場の最も長い辺に並ぶベクトルの数です。パーティクルの場合、そのボックスより細かくはなりません。</translation>
    </message>
    <message>
        <source>Velocity in red and green, depth in blue, and coverage in alpha.</source>
        <translation>赤と緑が速度、青が深さ、アルファが被覆率です。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Velocity, shear and curl.</source>
        <translation>速度、せん断、カールです。</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>ビネット</translation>
    </message>
    <message>
        <source>Viscosity gain</source>
        <translation>粘度ゲイン</translation>
    </message>
    <message>
        <source>Viscosity turns</source>
        <translation>粘度の反復上限</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>粘度</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>視程</translation>
    </message>
    <message>
        <source>Voices and melody.</source>
        <translation>声とメロディーです。</translation>
    </message>
    <message>
        <source>Volume correction</source>
        <translation>体積補正</translation>
    </message>
    <message>
        <source>Vortex grid</source>
        <translation>渦グリッド</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>渦</translation>
    </message>
    <message>
        <source>WAV, FLAC, Ogg or MP3 files, which play in turn. Without one, every band is 0.</source>
        <translation>順番に再生する WAV、FLAC、Ogg、MP3 ファイルです。なければ、すべての帯域が 0 になります。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>歩行者</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>壁の摩擦</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Walls and a deck around the domain, or ground and liquid that go on to the horizon.</source>
        <translation>ドメインを壁とデッキで囲むか、地面と液体を地平線まで続けます。</translation>
    </message>
    <message>
        <source>Walls that no liquid passes.</source>
        <translation>液体を通さない壁です。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>ウォームスタート</translation>
    </message>
    <message>
        <source>Warm zones</source>
        <translation>暖色ゾーン</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>Water is poured into a tumbler, and drags bubbles down with it.</source>
        <translation>タンブラーに注がれた水が、気泡を巻き込んで沈めます。</translation>
    </message>
    <message>
        <source>Water maps</source>
        <translation>水面マップ</translation>
    </message>
    <message>
        <source>Water view</source>
        <translation>水面ビュー</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Wave maker</source>
        <translation>造波機</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波長</translation>
    </message>
    <message>
        <source>Wavenumber x</source>
        <translation>波数 x</translation>
    </message>
    <message>
        <source>Wavenumber y</source>
        <translation>波数 y</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>湿り気</translation>
    </message>
    <message>
        <source>What a length of 1 in the file stands for.</source>
        <translation>ファイル内の長さ 1 が表す単位です。</translation>
    </message>
    <message>
        <source>What absorption leaves of white light after the depth below.</source>
        <translation>白色光が、下で指定する深さを通って吸収された後に残る色です。</translation>
    </message>
    <message>
        <source>What becomes of liquid that lands outside its container, below the level. Returning it keeps a pond full for good.</source>
        <translation>容器の外の、レベルより低い場所に落ちた液体の扱いです。戻すと、池はいつまでも満たされたままになります。</translation>
    </message>
    <message>
        <source>What both must exceed.</source>
        <translation>両方が超える必要のある値です。</translation>
    </message>
    <message>
        <source>What shapes the surface, for parallax and lighting: the dye, the shear, or imprints with dye heaped around them.</source>
        <translation>視差とライティングのためにサーフェスの形を決めるものです。染料、せん断、または周りに染料が盛り上がった跡から選びます。</translation>
    </message>
    <message>
        <source>What the bed and a basin&apos;s walls are made of.</source>
        <translation>水底と水槽の壁の素材です。</translation>
    </message>
    <message>
        <source>What the camera sees.</source>
        <translation>カメラから見えるものです。</translation>
    </message>
    <message>
        <source>What the export dialog writes. The command line has --target.</source>
        <translation>エクスポートダイアログが書き出すものです。コマンドラインでは --target を使います。</translation>
    </message>
    <message>
        <source>What the left and right edges do: hold the liquid in, let it through, or join each other.</source>
        <translation>左端と右端の働きです。液体をせき止めるか、通すか、互いにつなげます。</translation>
    </message>
    <message>
        <source>What the level must exceed.</source>
        <translation>レベルが超える必要のある値です。</translation>
    </message>
    <message>
        <source>What to bake: composite is the effect alone with its alpha, beauty is the camera&apos;s view, and any other buffer is data.</source>
        <translation>ベイクする対象です。composite はアルファ付きのエフェクト単体、beauty はカメラの視点で、ほかのバッファーはデータです。</translation>
    </message>
    <message>
        <source>What to do with A and B. Where that has no answer, the result is 0.</source>
        <translation>A と B に行う演算です。答えがない場合、結果は 0 になります。</translation>
    </message>
    <message>
        <source>What to do with A and B. With A alone, &quot;invert&quot; swaps inside and outside.</source>
        <translation>A と B に行う演算です。A だけの場合、「反転」は内側と外側を入れ替えます。</translation>
    </message>
    <message>
        <source>When it opens.</source>
        <translation>開く時刻です。</translation>
    </message>
    <message>
        <source>When it switches on.</source>
        <translation>オンになる時刻です。</translation>
    </message>
    <message>
        <source>When the first one falls.</source>
        <translation>最初の 1 滴が落ちる時刻です。</translation>
    </message>
    <message>
        <source>Where drops land. Unwired, it rains everywhere.</source>
        <translation>しずくが落ちる場所です。未接続なら全体に降ります。</translation>
    </message>
    <message>
        <source>Where in the gradient, from 0 to 1.</source>
        <translation>グラデーション内の位置で、0～1 です。</translation>
    </message>
    <message>
        <source>Where it blows. Unwired, it blows everywhere.</source>
        <translation>風が吹く場所です。未接続なら全体に吹きます。</translation>
    </message>
    <message>
        <source>Where it emits. Unwired, it emits everywhere.</source>
        <translation>放出する場所です。未接続なら全体で放出します。</translation>
    </message>
    <message>
        <source>Where it falls.</source>
        <translation>落ちる位置です。</translation>
    </message>
    <message>
        <source>Where it is strongest.</source>
        <translation>最も強くなる位置です。</translation>
    </message>
    <message>
        <source>Where it is.</source>
        <translation>置く位置です。</translation>
    </message>
    <message>
        <source>Where it lies.</source>
        <translation>置く位置です。</translation>
    </message>
    <message>
        <source>Where it points. Its length does not matter, and zero points down.</source>
        <translation>向ける方向です。長さは関係なく、ゼロでは下を向きます。</translation>
    </message>
    <message>
        <source>Where it runs to at first, anticlockwise from x as seen from above. At full level it veers 11° a second.</source>
        <translation>最初に進む方向で、上から見て x から反時計回りに測ります。最大レベルでは毎秒 11° ずつ向きを変えます。</translation>
    </message>
    <message>
        <source>Where it works.</source>
        <translation>作用する場所です。</translation>
    </message>
    <message>
        <source>Where its origin lies.</source>
        <translation>原点を置く位置です。</translation>
    </message>
    <message>
        <source>Where on the loop it begins, as a fraction of the length.</source>
        <translation>ループ上の開始位置で、全長に対する割合です。</translation>
    </message>
    <message>
        <source>Where the bass ends and the mids begin.</source>
        <translation>低音と中音の境目です。</translation>
    </message>
    <message>
        <source>Where the floor lies, and the fog is thickest.</source>
        <translation>床の高さで、フォグが最も濃くなる位置です。</translation>
    </message>
    <message>
        <source>Where the map lies.</source>
        <translation>マップを置く位置です。</translation>
    </message>
    <message>
        <source>Where the mids end and the treble begins.</source>
        <translation>中音と高音の境目です。</translation>
    </message>
    <message>
        <source>Where the push is strongest, as a share of the pond&apos;s reach from its middle to its shore.</source>
        <translation>押す力が最も強くなる位置で、池の中心から岸までの距離に対する割合です。</translation>
    </message>
    <message>
        <source>Where the push is strongest.</source>
        <translation>押す力が最も強くなる位置です。</translation>
    </message>
    <message>
        <source>Where they cut it, from one face of the box to the other.</source>
        <translation>ボックスの一方の面から反対の面までのうち、切断する位置です。</translation>
    </message>
    <message>
        <source>Whether the liquid lies inside the meshes or all round them. Auto takes a mesh that can hold liquid for a vessel.</source>
        <translation>液体がメッシュの内側にあるか、周りにあるかです。「自動」は、液体をためられるメッシュを容器とみなします。</translation>
    </message>
    <message>
        <source>Which way green points in motion vectors and the flow map, if not the target&apos;s way.</source>
        <translation>モーションベクトルとフローマップで緑が指す向きです。ターゲットの向きと変えたい場合に設定します。</translation>
    </message>
    <message>
        <source>Which way green points in the normal map, if not the target&apos;s way.</source>
        <translation>法線マップで緑が指す向きです。ターゲットの向きと変えたい場合に設定します。</translation>
    </message>
    <message>
        <source>Which way is up, anticlockwise from the x axis.</source>
        <translation>上とする方向で、x 軸から反時計回りに測ります。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>渦潮</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>ホワイトウォーター</translation>
    </message>
    <message>
        <source>Width and height. The shorter side snaps to a whole number of flow cells.</source>
        <translation>幅と高さです。短辺はフローセルの整数倍にスナップします。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Wind 3D</source>
        <translation>風 3D</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s bass here. At 0 the node does nothing.</source>
        <translation>「オーディオ」ノードの低音を接続します。0 ではこのノードは何もしません。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s bass here. It fires only while the bass and one more band are strong.</source>
        <translation>「オーディオ」ノードの低音を接続します。低音ともう 1 つの帯域が強い間だけ作動します。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s energy here. At 0 the node does nothing.</source>
        <translation>「オーディオ」ノードのエネルギーを接続します。0 ではこのノードは何もしません。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s mids here. At 0 the node does nothing.</source>
        <translation>「オーディオ」ノードの中音を接続します。0 ではこのノードは何もしません。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s mids here. It fires only while the bass and one more band are strong.</source>
        <translation>「オーディオ」ノードの中音を接続します。低音ともう 1 つの帯域が強い間だけ作動します。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s treble here. At 0 the node does nothing.</source>
        <translation>「オーディオ」ノードの高音を接続します。0 ではこのノードは何もしません。</translation>
    </message>
    <message>
        <source>Wire an Audio node&apos;s treble here. It fires only while the bass and one more band are strong.</source>
        <translation>「オーディオ」ノードの高音を接続します。低音ともう 1 つの帯域が強い間だけ作動します。</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Writes each colour ramp as a texture, and as a CSV curve.</source>
        <translation>各カラーランプを、テクスチャと CSV のカーブとして書き出します。</translation>
    </message>
    <message>
        <source>Writes the mean velocity as a .vf file, in Unity&apos;s axes and metres.</source>
        <translation>平均速度を、Unity の軸とメートル単位で .vf ファイルに書き出します。</translation>
    </message>
    <message>
        <source>Writes the mean velocity as an .fga file, in Unreal&apos;s axes and centimetres.</source>
        <translation>平均速度を、Unreal の軸とセンチメートル単位で .fga ファイルに書き出します。</translation>
    </message>
    <message>
        <source>X and Y together.</source>
        <translation>X と Y をまとめたものです。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>X, Y and Z together.</source>
        <translation>X、Y、Z をまとめたものです。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Your GLSL</source>
        <translation>自作の GLSL</translation>
    </message>
    <message>
        <source>Your own GLSL, for a liquid of particles. &quot;parcel&quot; has the position and velocity in hand, and the middle, reach and depth of the pond.</source>
        <translation>パーティクル液体用の自作の GLSL です。「parcel」には、処理中の位置と速度、池の中心、岸までの距離、深さが入っています。</translation>
    </message>
    <message>
        <source>Your own GLSL. Give evaluate() the parameter &quot;Site at&quot;, and the value can vary from place to place.</source>
        <translation>自作の GLSL です。evaluate() に引数「Site at」を付けると、値を場所によって変えられます。</translation>
    </message>
    <message>
        <source>Your own GLSL. Its parameter &quot;at&quot; has the position, velocity and heat of the place in hand.</source>
        <translation>自作の GLSL です。引数「at」には、処理中の場所の位置、速度、熱が入っています。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Zenith colour</source>
        <translation>天頂の色</translation>
    </message>
    <message>
        <source>accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>advect dye</source>
        <translation>染料の移流</translation>
    </message>
    <message>
        <source>advect velocity</source>
        <translation>速度の移流</translation>
    </message>
    <message>
        <source>viscosity</source>
        <translation>粘度</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>発散</translation>
    </message>
    <message>
        <source>warm start</source>
        <translation>ウォームスタート</translation>
    </message>
    <message>
        <source>bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>bed and sources</source>
        <translation>水底と水源</translation>
    </message>
    <message>
        <source>bloom</source>
        <translation>ブルーム</translation>
    </message>
    <message>
        <source>cast light</source>
        <translation>光の投射</translation>
    </message>
    <message>
        <source>caustics</source>
        <translation>コースティクス</translation>
    </message>
    <message>
        <source>clamps</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>compose</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>confinement</source>
        <translation>渦度の強調</translation>
    </message>
    <message>
        <source>contact density</source>
        <translation>接触密度</translation>
    </message>
    <message>
        <source>emit</source>
        <translation>エミット</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>disturb</source>
        <translation>外乱</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>排水</translation>
    </message>
    <message>
        <source>evolve</source>
        <translation>時間発展</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>充填</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>閃光</translation>
    </message>
    <message>
        <source>flow along x</source>
        <translation>x 方向の流れ</translation>
    </message>
    <message>
        <source>flow along y</source>
        <translation>y 方向の流れ</translation>
    </message>
    <message>
        <source>foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>フォグ</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>フォース</translation>
    </message>
    <message>
        <source>fragment</source>
        <translation>フラグメント</translation>
    </message>
    <message>
        <source>free ids</source>
        <translation>空き ID</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>ガラス</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>グロー</translation>
    </message>
    <message>
        <source>health</source>
        <translation>健全性</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>熱</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>inject</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>kick</source>
        <translation>初期フォース</translation>
    </message>
    <message>
        <source>landscape</source>
        <translation>風景</translation>
    </message>
    <message>
        <source>lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>light particles</source>
        <translation>パーティクルの照明</translation>
    </message>
    <message>
        <source>local flow</source>
        <translation>局所的な流れ</translation>
    </message>
    <message>
        <source>long waves</source>
        <translation>長波</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>mirror: compose</source>
        <translation>鏡面: 合成</translation>
    </message>
    <message>
        <source>mirror: fog</source>
        <translation>鏡面: フォグ</translation>
    </message>
    <message>
        <source>mirror: glass</source>
        <translation>鏡面: ガラス</translation>
    </message>
    <message>
        <source>mirror: meshes</source>
        <translation>鏡面: メッシュ</translation>
    </message>
    <message>
        <source>mirror: particles</source>
        <translation>鏡面: パーティクル</translation>
    </message>
    <message>
        <source>mirror: shade</source>
        <translation>鏡面: シェード</translation>
    </message>
    <message>
        <source>mirror: surface depth</source>
        <translation>鏡面: サーフェス深度</translation>
    </message>
    <message>
        <source>mirror: surface finish</source>
        <translation>鏡面: サーフェスの仕上げ</translation>
    </message>
    <message>
        <source>mirror: surface shading</source>
        <translation>鏡面: サーフェスのシェーディング</translation>
    </message>
    <message>
        <source>mirror: surface smoothing</source>
        <translation>鏡面: サーフェスの平滑化</translation>
    </message>
    <message>
        <source>mirror: surface sparks</source>
        <translation>鏡面: サーフェスの火花</translation>
    </message>
    <message>
        <source>mirror: surface whitewater</source>
        <translation>鏡面: サーフェスのホワイトウォーター</translation>
    </message>
    <message>
        <source>move specks</source>
        <translation>微粒子の移動</translation>
    </message>
    <message>
        <source>move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>近傍</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>obstacles</source>
        <translation>障害物</translation>
    </message>
    <message>
        <source>paint contacts</source>
        <translation>接触の描画</translation>
    </message>
    <message>
        <source>particle shadows</source>
        <translation>パーティクルの影</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>place meshes</source>
        <translation>メッシュの配置</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>圧力</translation>
    </message>
    <message>
        <source>project</source>
        <translation>射影</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>せん断</translation>
    </message>
    <message>
        <source>preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>return spills</source>
        <translation>こぼれた液体の回収</translation>
    </message>
    <message>
        <source>sdf</source>
        <translation>SDF</translation>
    </message>
    <message>
        <source>shade</source>
        <translation>シェード</translation>
    </message>
    <message>
        <source>shading</source>
        <translation>シェーディング</translation>
    </message>
    <message>
        <source>shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>シフト</translation>
    </message>
    <message>
        <source>signals</source>
        <translation>シグナル</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>スライム</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>ソート</translation>
    </message>
    <message>
        <source>spawn specks</source>
        <translation>微粒子の生成</translation>
    </message>
    <message>
        <source>spent_charge</source>
        <translation>消費チャージ</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>stress</source>
        <translation>応力</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>サーフェス</translation>
    </message>
    <message>
        <source>surface caustics</source>
        <translation>サーフェスのコースティクス</translation>
    </message>
    <message>
        <source>surface depth</source>
        <translation>サーフェス深度</translation>
    </message>
    <message>
        <source>surface finish</source>
        <translation>サーフェスの仕上げ</translation>
    </message>
    <message>
        <source>surface shading</source>
        <translation>サーフェスのシェーディング</translation>
    </message>
    <message>
        <source>surface smoothing</source>
        <translation>サーフェスの平滑化</translation>
    </message>
    <message>
        <source>surface sparks</source>
        <translation>サーフェスの火花</translation>
    </message>
    <message>
        <source>surface tension</source>
        <translation>表面張力</translation>
    </message>
    <message>
        <source>surface volume</source>
        <translation>サーフェスのボリューム</translation>
    </message>
    <message>
        <source>surface whitewater</source>
        <translation>サーフェスのホワイトウォーター</translation>
    </message>
    <message>
        <source>surface_depth</source>
        <translation>サーフェス深度</translation>
    </message>
    <message>
        <source>surface_normal</source>
        <translation>サーフェス法線</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>張力</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>厚さ</translation>
    </message>
    <message>
        <source>to grid</source>
        <translation>グリッドへ転送</translation>
    </message>
    <message>
        <source>to particles</source>
        <translation>パーティクルへ転送</translation>
    </message>
    <message>
        <source>tone curve</source>
        <translation>トーンカーブ</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>track</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>transform</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>transform back</source>
        <translation>逆変換</translation>
    </message>
    <message>
        <source>trap air</source>
        <translation>空気の巻き込み</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>volume correction</source>
        <translation>体積補正</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>wetness</source>
        <translation>湿り気</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>ホワイトウォーター</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Foot lift</source>
        <translation>足の上げ幅</translation>
    </message>
    <message>
        <source>Light spill</source>
        <translation>照り返し</translation>
    </message>
    <message>
        <source>Living cells</source>
        <translation>発光細胞</translation>
    </message>
    <message>
        <source>MacCormack</source>
        <translation>MacCormack</translation>
    </message>
    <message>
        <source>Top colour</source>
        <translation>上部の色</translation>
    </message>
    <message>
        <source>Own light</source>
        <translation>自己発光</translation>
    </message>
</context>
<context>
    <name>Nouns</name>
    <message>
        <source>array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>バッファー</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>キャプチャ</translation>
    </message>
    <message>
        <source>case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>control</source>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>earlier case</source>
        <translation>先行ケース</translation>
    </message>
    <message>
        <source>field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>flipbook</source>
        <translation>フリップブック</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>node type</source>
        <translation>ノードタイプ</translation>
    </message>
    <message>
        <source>node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>set of particles</source>
        <translation>パーティクルセット</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>tier</source>
        <translation>品質レベル</translation>
    </message>
    <message>
        <source>velocity field</source>
        <translation>速度フィールド</translation>
    </message>
    <message>
        <source>absorption</source>
        <translation>吸収</translation>
    </message>
    <message>
        <source>refractive index</source>
        <translation>屈折率</translation>
    </message>
</context>
<context>
    <name>PlaylistEditor</name>
    <message>
        <source>The recordings play in turn  ·  Double-click to start at one</source>
        <translation>音源は順番に再生されます  ·  ダブルクリックでそこから開始</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>音源を追加</translation>
    </message>
    <message>
        <source>Remove it from the list</source>
        <translation>リストから削除</translation>
    </message>
    <message>
        <source>Play it earlier</source>
        <translation>再生順を前へ</translation>
    </message>
    <message>
        <source>Play it later</source>
        <translation>再生順を後ろへ</translation>
    </message>
    <message>
        <source>Start the effect at it</source>
        <translation>ここからエフェクトを開始</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Add Recordings</source>
        <translation>音源を追加</translation>
    </message>
    <message>
        <source>Recordings (*.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff);;All files (*)</source>
        <translation>音源 (*.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>start at recording</source>
        <translation>開始する音源の変更</translation>
    </message>
</context>
<context>
    <name>RampEditor</name>
    <message>
        <source>at</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Blend in linear light</source>
        <translation>リニア光でブレンド</translation>
    </message>
    <message>
        <source>Blend in OKLab</source>
        <translation>OKLab でブレンド</translation>
    </message>
    <message>
        <source>How this stop runs into the next. Linear light mixes as lamps do; OKLab looks even to the eye.</source>
        <translation>このストップから次のストップへのつなぎ方です。リニア光は照明と同じように混ざり、OKLab は見た目に均等になります。</translation>
    </message>
    <message>
        <source>All stops</source>
        <translation>全ストップ</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反転(&amp;R)</translation>
    </message>
    <message>
        <source>Space &amp;Evenly</source>
        <translation>等間隔に配置(&amp;E)</translation>
    </message>
    <message>
        <source>Blend in &amp;Linear Light</source>
        <translation>リニア光でブレンド(&amp;L)</translation>
    </message>
    <message>
        <source>Blend in &amp;OKLab</source>
        <translation>OKLab でブレンド(&amp;O)</translation>
    </message>
</context>
<context>
    <name>RecordingEditor</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>1 stroke</source>
        <translation>ストローク 1 本</translation>
    </message>
    <message>
        <source>%1 strokes</source>
        <translation>ストローク %1 本</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>1 path, %1 s</source>
        <translation>パス 1 本、%1 s</translation>
    </message>
    <message>
        <source>%1 paths, %2 s</source>
        <translation>パス %1 本、%2 s</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行目、%2 列目</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか %1 件</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>ファイル %1 個</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>ポイント %1 個</translation>
    </message>
</context>
<context>
    <name>graph_view</name>
    <message>
        <source>Right-click to add a node</source>
        <translation>右クリックでノードを追加</translation>
    </message>
</context>
<context>
    <name>node_card</name>
    <message>
        <source>unknown node</source>
        <translation>不明なノード</translation>
    </message>
    <message>
        <source>bypassed</source>
        <translation>バイパス中</translation>
    </message>
</context>
<context>
    <name>seafire::Badges</name>
    <message>
        <source>%1 cells in place of %2</source>
        <translation>セル数 %1（本来は %2）</translation>
    </message>
    <message>
        <source>draft picture</source>
        <translation>ドラフト画質</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Software renderer: %1</source>
        <translation>ソフトウェアレンダラー: %1</translation>
    </message>
</context>
<context>
    <name>seafire::BoxFitter</name>
    <message>
        <source>Fit Box to Bo&amp;unds</source>
        <translation>ボックスを境界に合わせる(&amp;U)</translation>
    </message>
    <message>
        <source>Fit the box around its walls, along the world&apos;s axes</source>
        <translation>ワールドの軸に沿って、壁を囲むようにボックスを合わせます</translation>
    </message>
    <message>
        <source>Fit to Bounds</source>
        <translation>境界に合わせる</translation>
    </message>
    <message>
        <source>Fit Box to Principal Axe&amp;s</source>
        <translation>ボックスを主軸に合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>Turn the box the way its walls lie, and fit it around them</source>
        <translation>壁の向きにボックスを回転し、壁を囲むように合わせます</translation>
    </message>
    <message>
        <source>Fit to Axes</source>
        <translation>主軸に合わせる</translation>
    </message>
    <message>
        <source>fit %1</source>
        <translation>%1 のフィット</translation>
    </message>
    <message>
        <source>Wire a Mesh into the box&apos;s walls, and the box into the effect</source>
        <translation>「メッシュ」をボックスの「壁」に接続し、ボックスをエフェクトに接続してください</translation>
    </message>
</context>
<context>
    <name>seafire::BrushTool</name>
    <message>
        <source>erase from %1</source>
        <translation>%1 の消去</translation>
    </message>
    <message>
        <source>paint %1</source>
        <translation>%1 のペイント</translation>
    </message>
</context>
<context>
    <name>seafire::BrushTray</name>
    <message>
        <source>&amp;Paint</source>
        <translation>ペイント(&amp;P)</translation>
    </message>
    <message>
        <source>Paint the selected node. Switch it off to stir again.</source>
        <translation>選択中のノードにペイントします。オフにすると、かき混ぜる操作に戻ります。</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消去(&amp;E)</translation>
    </message>
    <message>
        <source>Erase, as Ctrl-drag does</source>
        <translation>Ctrl+ドラッグと同じように消去します</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>ブラシを小さく(&amp;M)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>ブラシを大きく(&amp;G)</translation>
    </message>
    <message>
        <source>The brush&apos;s width ([ and ])</source>
        <translation>ブラシの幅（[ と ]）</translation>
    </message>
</context>
<context>
    <name>seafire::CodeView</name>
    <message>
        <source>GLSL code</source>
        <translation>GLSL コード</translation>
    </message>
    <message>
        <source>The code runs when you pause, or on Ctrl+Return  ·  Ctrl+/ comments  ·  Esc leaves</source>
        <translation>入力を止めるか Ctrl+Return で実行  ·  Ctrl+/ でコメント  ·  Esc で終了</translation>
    </message>
</context>
<context>
    <name>seafire::ColorEditor</name>
    <message>
        <source>Pick a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>Intensity: how many times brighter than the swatch</source>
        <translation>強度: 色見本の何倍の明るさか</translation>
    </message>
    <message>
        <source>The tint in sRGB, as #rrggbb</source>
        <translation>sRGB での色味（#rrggbb）</translation>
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
        <translation>リニア光（1 を超える値も可）</translation>
    </message>
</context>
<context>
    <name>seafire::CompareWindow</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add Variant</source>
        <translation>バリアントを追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save or Export…</source>
        <translation>保存またはエクスポート(&amp;S)…</translation>
    </message>
    <message>
        <source>Compare Variants</source>
        <translation>バリアントを比較</translation>
    </message>
    <message>
        <source>How many steps of each variant are timed, after a fifth as many to warm up</source>
        <translation>各バリアントで計測するステップ数です。事前にその 5 分の 1 をウォームアップとして実行します</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>&amp;Load Captures…</source>
        <translation>キャプチャを読み込む(&amp;L)…</translation>
    </message>
    <message>
        <source>Load Captures</source>
        <translation>キャプチャを読み込む</translation>
    </message>
    <message>
        <source>%1 runs without %2, which its solver cannot take over.</source>
        <translation>%1 は、ソルバーが引き継げない %2 を除いて実行されます。</translation>
    </message>
</context>
<context>
    <name>seafire::Comparison</name>
    <message>
        <source>A/B &amp;Wipe</source>
        <translation>A/B ワイプ(&amp;W)</translation>
    </message>
    <message>
        <source>Compare with version B. The first use holds the present version as B.</source>
        <translation>バージョン B と比較します。初回は現在のバージョンを B として保持します。</translation>
    </message>
    <message>
        <source>&amp;Hold This Version as B</source>
        <translation>このバージョンを B として保持(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Load a File as B…</source>
        <translation>ファイルを B として読み込む(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Swap Sides</source>
        <translation>左右を入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Revert to B</source>
        <translation>B に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>held at %1</source>
        <translation>%1 に保持</translation>
    </message>
    <message>
        <source>Load a File as B</source>
        <translation>ファイルを B として読み込む</translation>
    </message>
    <message>
        <source>Seafire presets (*.seafire);;All files (*)</source>
        <translation>Seafire プリセット (*.seafire);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>revert to B</source>
        <translation>B への復元</translation>
    </message>
</context>
<context>
    <name>seafire::ComparisonView</name>
    <message>
        <source>no different</source>
        <translation>差なし</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>低速</translation>
    </message>
    <message>
        <source>×%1 (%2–%3) %4</source>
        <translation>×%1 (%2–%3) %4</translation>
    </message>
    <message>
        <source>Run the variants, or load captures, to see them side by side.</source>
        <translation>バリアントを実行するかキャプチャを読み込むと、並べて表示されます。</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 時間</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>Median ms. Brackets hold the ratios that the middle halves allow.</source>
        <translation>中央値（ms）です。括弧内は、四分位範囲から見た比の幅です。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>ステップ全体</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Median %1 ms; half of the steps took from %2 to %3</source>
        <translation>中央値 %1 ms。ステップの半数は %2～%3 でした</translation>
    </message>
    <message>
        <source>%1, %2 dispatches, %3</source>
        <translation>%1、ディスパッチ %2 回、%3</translation>
    </message>
    <message>
        <source>Residual %1</source>
        <translation>残差 %1</translation>
    </message>
    <message>
        <source>No residual was measured</source>
        <translation>残差は測定されていません</translation>
    </message>
    <message>
        <source>Velocity is %1% away from that of %2</source>
        <translation>速度は %2 と %1% 異なります</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Difference ×4</source>
        <translation>差分 ×4</translation>
    </message>
</context>
<context>
    <name>seafire::ContentsView</name>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>The engine can change it while the effect runs</source>
        <translation>エフェクトの実行中にエンジンから変更できます</translation>
    </message>
    <message>
        <source>Runs in the engine</source>
        <translation>エンジン内で動作します</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Its numbers are carried over</source>
        <translation>数値が引き継がれます</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Fixed at its present value</source>
        <translation>現在の値で固定されます</translation>
    </message>
    <message>
        <source>What it did is in the flipbook</source>
        <translation>効果はフリップブックに含まれます</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>非対応</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>省かれます</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Exported as</source>
        <translation>エクスポート方法</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか %1 件</translation>
    </message>
    <message>
        <source>Nodes (%1)</source>
        <translation>ノード (%1)</translation>
    </message>
    <message>
        <source>Controls (%1)</source>
        <translation>コントロール (%1)</translation>
    </message>
    <message>
        <source>Written files (%1)</source>
        <translation>書き出したファイル (%1)</translation>
    </message>
</context>
<context>
    <name>seafire::CostPlot</name>
    <message>
        <source>Click a bar to select its stage  ·  Drag to select steps  ·  Scroll to zoom  ·  Right-drag to pan  ·  Double-click to follow the latest</source>
        <translation>バーをクリックでステージを選択  ·  ドラッグでステップを選択  ·  スクロールでズーム  ·  右ドラッグでパン  ·  ダブルクリックで最新に追従</translation>
    </message>
    <message>
        <source>budget %1 ↑</source>
        <translation>予算 %1 ↑</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>予算 %1</translation>
    </message>
    <message>
        <source>GPU, ms</source>
        <translation>GPU (ms)</translation>
    </message>
    <message>
        <source>CPU, ms</source>
        <translation>CPU (ms)</translation>
    </message>
    <message>
        <source>Play or step to measure</source>
        <translation>再生またはステップ実行で計測します</translation>
    </message>
    <message>
        <source>residual %1</source>
        <translation>残差 %1</translation>
    </message>
    <message>
        <source>CFL %1</source>
        <translation>CFL %1</translation>
    </message>
    <message>
        <source>%1: GPU %2, CPU %3</source>
        <translation>%1: GPU %2、CPU %3</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>ステップ全体</translation>
    </message>
    <message>
        <source>Residual %1, CFL %2</source>
        <translation>残差 %1、CFL %2</translation>
    </message>
    <message>
        <source>Step %1, in ms</source>
        <translation>ステップ %1 (ms)</translation>
    </message>
</context>
<context>
    <name>seafire::Document</name>
    <message>
        <source>untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>add node</source>
        <translation>ノードの追加</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>unwire</source>
        <translation>接続の解除</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>reset to default</source>
        <translation>既定値へのリセット</translation>
    </message>
    <message>
        <source>values from the command line</source>
        <translation>コマンドラインからの値</translation>
    </message>
</context>
<context>
    <name>seafire::EditorPanel</name>
    <message>
        <source>From the node: %1</source>
        <translation>ノードから: %1</translation>
    </message>
    <message>
        <source>Select a node that has code, a curve, a ramp or a path.</source>
        <translation>コード、カーブ、ランプ、パスのいずれかを持つノードを選択してください。</translation>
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
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>change export target</source>
        <translation>エクスポートターゲットの変更</translation>
    </message>
    <message>
        <source>Play or pause the live effect</source>
        <translation>ライブエフェクトの再生/一時停止</translation>
    </message>
    <message>
        <source>Written files</source>
        <translation>書き出したファイル</translation>
    </message>
    <message>
        <source>Live effect</source>
        <translation>ライブエフェクト</translation>
    </message>
    <message>
        <source>Where the files go</source>
        <translation>ファイルの出力先</translation>
    </message>
    <message>
        <source>Remembered for you, for this preset and target. It is not saved in the preset.</source>
        <translation>このプリセットとターゲット用に、ユーザー設定として記憶されます。プリセットには保存されません。</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>An estimate: how well pictures compress depends on the effect</source>
        <translation>推定値です。画像の圧縮率はエフェクトによって変わります</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセル中…</translation>
    </message>
    <message>
        <source>Particles run live only in Godot: this package holds a recording.</source>
        <translation>パーティクルをライブで実行できるのは Godot だけです。このパッケージには記録が入ります。</translation>
    </message>
    <message>
        <source>This package has not been run in %1. It is checked only against stand-ins written from the engine&apos;s documentation.</source>
        <translation>このパッケージは %1 では実行されていません。エンジンのドキュメントをもとに作った代替実装でのみ確認しています。</translation>
    </message>
    <message>
        <source>The player shows the last export, from %1.</source>
        <translation>プレイヤーには前回のエクスポート（%1）が表示されています。</translation>
    </message>
    <message>
        <source>After an export, what was baked plays here, read back from disk.</source>
        <translation>エクスポートすると、ベイク結果をディスクから読み戻してここで再生します。</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Cancelled. The folder is as it was.</source>
        <translation>キャンセルしました。フォルダーは元のままです。</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>何もエクスポートされませんでした: %1</translation>
    </message>
    <message>
        <source>Wrote %1 files, %2, to %3</source>
        <translation>%1 個のファイル（%2）を %3 に書き出しました</translation>
    </message>
    <message>
        <source>This export has no flipbook to play.</source>
        <translation>このエクスポートには、再生できるフリップブックがありません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
</context>
<context>
    <name>seafire::FieldView</name>
    <message>
        <source>Click to probe a cell  ·  Arrow keys move the probe  ·  Drag to pan  ·  Scroll to zoom</source>
        <translation>クリックでセルをプローブ  ·  矢印キーでプローブを移動  ·  ドラッグでパン  ·  スクロールでズーム</translation>
    </message>
    <message>
        <source>Step %1, the next one</source>
        <translation>ステップ %1（次のステップ）</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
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
        <translation>非有限値 %1 個</translation>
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
        <translation>Seafire プリセット (*.seafire);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;New or Browse…</source>
        <translation>新規作成/一覧から選択(&amp;N)…</translation>
    </message>
    <message>
        <source>New &amp;Empty Graph</source>
        <translation>空のグラフを新規作成(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Preset</source>
        <translation>プリセットを開く(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Files…</source>
        <translation>見つからないファイルを指定(&amp;L)…</translation>
    </message>
    <message>
        <source>Open Node &amp;Folder</source>
        <translation>ノードフォルダーを開く(&amp;F)</translation>
    </message>
    <message>
        <source>Reloa&amp;d Nodes and Files</source>
        <translation>ノードとファイルを再読み込み(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>リストをクリア(&amp;C)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Open Preset</source>
        <translation>プリセットを開く</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Meshes, recordings, pictures, tracks, skies and liquids (*.obj *.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff *.png *.csv *.hdr *.exr *.yml *.yaml)</source>
        <translation>メッシュ、音源、画像、トラック、空、液体 (*.obj *.wav *.flac *.ogg *.oga *.opus *.mp3 *.aif *.aiff *.png *.csv *.hdr *.exr *.yml *.yaml)</translation>
    </message>
    <message>
        <source>The preset could not be opened.</source>
        <translation>プリセットを開けませんでした。</translation>
    </message>
    <message>
        <source>import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Not every file could be imported.</source>
        <translation>一部のファイルをインポートできませんでした。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>relink files</source>
        <translation>ファイルの再リンク</translation>
    </message>
    <message>
        <source>The folder for your own nodes could not be opened.</source>
        <translation>自作ノード用のフォルダーを開けませんでした。</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>my-%1</source>
        <translation>マイ-%1</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>プリセットは保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>seafire::FitPlot</name>
    <message>
        <source>GPU time for a step, ms</source>
        <translation>1 ステップの GPU 時間 (ms)</translation>
    </message>
    <message>
        <source>Velocity error from a converged solve</source>
        <translation>収束解に対する速度の誤差</translation>
    </message>
    <message>
        <source>budget %1 ms</source>
        <translation>予算 %1 ms</translation>
    </message>
    <message>
        <source>Search to measure grid sizes and solver settings</source>
        <translation>「探索」でグリッドサイズとソルバー設定を計測します</translation>
    </message>
    <message>
        <source>The line joins the best. A cross would change the effect&apos;s size or speed.</source>
        <translation>線は最良の候補を結びます。× の候補では、エフェクトの大きさや速さが変わります。</translation>
    </message>
    <message>
        <source>%1 ms, error %2
It lies or spreads %3% differently</source>
        <translation>%1 ms、誤差 %2
位置や広がりが %3% 異なります</translation>
    </message>
</context>
<context>
    <name>seafire::FitWindow</name>
    <message>
        <source>&amp;Search</source>
        <translation>探索(&amp;S)</translation>
    </message>
    <message>
        <source>Store &amp;Tiers</source>
        <translation>品質レベルを保存(&amp;T)</translation>
    </message>
    <message>
        <source>Fit to Budget</source>
        <translation>予算に合わせる</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>%1 ms, error %2, over budget</source>
        <translation>%1 ms、誤差 %2、予算超過</translation>
    </message>
    <message>
        <source>%1 ms, error %2</source>
        <translation>%1 ms、誤差 %2</translation>
    </message>
    <message>
        <source>These are the preset&apos;s tiers. Profile &gt; Apply Tier switches to one.</source>
        <translation>プリセットの品質レベルです。「プロファイル」&gt;「品質レベルを適用」で切り替えられます。</translation>
    </message>
    <message>
        <source>To change a tier, mark it and click a point, or use its list.</source>
        <translation>品質レベルを変更するには、それを選んで点をクリックするか、そのリストを使います。</translation>
    </message>
    <message>
        <source>store tiers</source>
        <translation>品質レベルの保存</translation>
    </message>
</context>
<context>
    <name>seafire::FlipbookPlayer</name>
    <message>
        <source>Play or pause the flipbook</source>
        <translation>フリップブックの再生/一時停止</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>What lies behind it</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Chequerboard</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Slide each frame along its motion vectors. Without them, frames only fade.</source>
        <translation>各フレームをモーションベクトルに沿って動かします。使わない場合はフェードするだけです。</translation>
    </message>
    <message>
        <source>Whole atlas</source>
        <translation>アトラス全体</translation>
    </message>
    <message>
        <source>%1 names no texture</source>
        <translation>%1 にテクスチャの指定がありません</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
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
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the screen with the picture</source>
        <translation>画像を画面いっぱいに表示します</translation>
    </message>
</context>
<context>
    <name>seafire::GraphCanvas</name>
    <message>
        <source>Release to insert</source>
        <translation>離すと挿入</translation>
    </message>
    <message>
        <source>resize frame</source>
        <translation>フレームのサイズ変更</translation>
    </message>
    <message>
        <source>Release to unwire</source>
        <translation>離すと接続を解除</translation>
    </message>
    <message>
        <source>Release to add a node</source>
        <translation>離すとノードを追加</translation>
    </message>
    <message>
        <source>A wire runs from an output to an input</source>
        <translation>ワイヤーは出力から入力へつなぎます</translation>
    </message>
    <message>
        <source>Release to choose from %1 ports</source>
        <translation>離すと %1 個のポートから選択</translation>
    </message>
    <message>
        <source>Nothing on %1 takes %2</source>
        <translation>%1 には %2 を受け取るものがありません</translation>
    </message>
    <message>
        <source>Nothing on %1 gives %2</source>
        <translation>%1 には %2 を出力するものがありません</translation>
    </message>
</context>
<context>
    <name>seafire::GraphCommands</name>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete and &amp;Join Wires</source>
        <translation>削除してワイヤーをつなぐ(&amp;J)</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>すべて選択(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add Node…</source>
        <translation>ノードを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Insert Node…</source>
        <translation>ノードを挿入(&amp;I)…</translation>
    </message>
    <message>
        <source>Insert &amp;Reroute</source>
        <translation>リルートを挿入(&amp;R)</translation>
    </message>
    <message>
        <source>Edit &amp;Value…</source>
        <translation>値を編集(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Wire To…</source>
        <translation>接続先を選択(&amp;W)…</translation>
    </message>
    <message>
        <source>S&amp;elect Wire…</source>
        <translation>ワイヤーを選択(&amp;E)…</translation>
    </message>
    <message>
        <source>Replace Wit&amp;h…</source>
        <translation>置き換え(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>バイパス(&amp;B)</translation>
    </message>
    <message>
        <source>Edit Fra&amp;me…</source>
        <translation>フレームを編集(&amp;M)…</translation>
    </message>
    <message>
        <source>Add &amp;Frame</source>
        <translation>フレームを追加(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation>整列(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Select Next</source>
        <translation>隣を選択(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xtend Selection</source>
        <translation>選択範囲を拡張(&amp;X)</translation>
    </message>
    <message>
        <source>M&amp;ove Selection</source>
        <translation>選択項目を移動(&amp;O)</translation>
    </message>
    <message>
        <source>Fi&amp;nd…</source>
        <translation>検索(&amp;N)…</translation>
    </message>
    <message>
        <source>Fit A&amp;ll</source>
        <translation>全体を表示(&amp;L)</translation>
    </message>
    <message>
        <source>Fit Sele&amp;ction</source>
        <translation>選択項目を表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Zoom In</source>
        <translation>ズームイン(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>ズームアウト(&amp;U)</translation>
    </message>
    <message>
        <source>Minima&amp;p</source>
        <translation>ミニマップ(&amp;P)</translation>
    </message>
    <message>
        <source>End &amp;Bypass</source>
        <translation>バイパスを解除(&amp;B)</translation>
    </message>
</context>
<context>
    <name>seafire::GraphPanel</name>
    <message>
        <source>Right-click to add a node  ·  Drag from a port to wire  ·  Double-click a value to edit it  ·  Right-drag to pan  ·  Scroll to zoom</source>
        <translation>右クリックでノードを追加  ·  ポートからドラッグで接続  ·  値をダブルクリックで編集  ·  右ドラッグでパン  ·  スクロールでズーム</translation>
    </message>
</context>
<context>
    <name>seafire::HandleTool</name>
    <message>
        <source>move %1</source>
        <translation>%1 の移動</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>%1 の回転</translation>
    </message>
    <message>
        <source>resize %1</source>
        <translation>%1 のサイズ変更</translation>
    </message>
    <message>
        <source>remove point</source>
        <translation>ポイントの削除</translation>
    </message>
    <message>
        <source>add point</source>
        <translation>ポイントの追加</translation>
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
        <translation>「%1」を読み込みました: %2 s</translation>
    </message>
    <message>
        <source>Loaded %1 recordings: %2 s in all</source>
        <translation>%1 個の音源を読み込みました: 合計 %2 s</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>%1 のインポート</translation>
    </message>
    <message>
        <source>import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Loaded “%1”: %2 %3</source>
        <translation>「%1」を読み込みました: %2 %3</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 の変更</translation>
    </message>
</context>
<context>
    <name>seafire::InspectorPanel</name>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>Stay on this stage, whatever is selected</source>
        <translation>選択に関係なく、このステージを表示し続けます</translation>
    </message>
    <message>
        <source>&amp;Link View</source>
        <translation>ビューを連動(&amp;L)</translation>
    </message>
    <message>
        <source>Share pan, zoom, slice and probe with the other inspectors</source>
        <translation>パン、ズーム、スライス、プローブをほかのインスペクターと共有します</translation>
    </message>
    <message>
        <source>The channel to show</source>
        <translation>表示するチャンネル</translation>
    </message>
    <message>
        <source>Overlays, zoom and saving</source>
        <translation>オーバーレイ、ズーム、保存</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>&amp;Arrows</source>
        <translation>矢印(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;treamlines</source>
        <translation>流線(&amp;T)</translation>
    </message>
    <message>
        <source>N&amp;o Lines</source>
        <translation>線なし(&amp;O)</translation>
    </message>
    <message>
        <source>Mark &amp;NaN and Infinity</source>
        <translation>NaN と無限大をマーク(&amp;N)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ズームイン(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>ズームアウト(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove Probe</source>
        <translation>プローブを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Cells…</source>
        <translation>セルを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Te&amp;xels as Stored…</source>
        <translation>テクセルを格納形式のまま保存(&amp;X)…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>表示するものがありません</translation>
    </message>
</context>
<context>
    <name>seafire::Inspectors</name>
    <message>
        <source>Inspector %1</source>
        <translation>インスペクター %1</translation>
    </message>
    <message>
        <source>Inspect %1</source>
        <translation>%1 を調べる</translation>
    </message>
    <message>
        <source>Double-click to open this buffer in an inspector</source>
        <translation>ダブルクリックでこのバッファーをインスペクターで開きます</translation>
    </message>
    <message>
        <source>New &amp;Inspector</source>
        <translation>新しいインスペクター(&amp;I)</translation>
    </message>
    <message>
        <source>Inspect &amp;Buffer</source>
        <translation>バッファーを調べる(&amp;B)</translation>
    </message>
    <message>
        <source>The watchdog found a fault: %1</source>
        <translation>ウォッチドッグが異常を検出しました: %1</translation>
    </message>
    <message>
        <source>The watchdog found a fault in the node %1: %2</source>
        <translation>ウォッチドッグがノード %1 で異常を検出しました: %2</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>seafire::JobBar</name>
    <message>
        <source>The preset&apos;s detectors</source>
        <translation>プリセットの検出器</translation>
    </message>
    <message>
        <source>Detectors and my strokes</source>
        <translation>検出器と自分のストローク</translation>
    </message>
    <message>
        <source>A CSV track…</source>
        <translation>CSV トラック…</translation>
    </message>
    <message>
        <source>What stirs the liquid. Every run gets the same.</source>
        <translation>液体をかき混ぜるものです。どの実行でも同じものを使います。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Choose a Track</source>
        <translation>トラックを選択</translation>
    </message>
    <message>
        <source>Tracks (*.csv)</source>
        <translation>トラック (*.csv)</translation>
    </message>
    <message>
        <source>Track %1…</source>
        <translation>トラック %1…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセル中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The effect is paused while this runs</source>
        <translation>この実行中、エフェクトは一時停止します</translation>
    </message>
    <message>
        <source>Another measurement is running</source>
        <translation>別の計測を実行中です</translation>
    </message>
</context>
<context>
    <name>seafire::Layouts</name>
    <message>
        <source>&amp;Delete Layout</source>
        <translation>レイアウトを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Save Layout…</source>
        <translation>レイアウトを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Layout</source>
        <translation>レイアウトを保存</translation>
    </message>
    <message>
        <source>A name for this arrangement of panels:</source>
        <translation>このパネル配置の名前:</translation>
    </message>
</context>
<context>
    <name>seafire::Legend</name>
    <message>
        <source>How many cells have each value, on a logarithmic scale  ·  Drag along it to fix the range</source>
        <translation>値ごとのセル数（対数目盛）  ·  ドラッグで範囲を固定</translation>
    </message>
    <message>
        <source>min %1   max %2   mean %3</source>
        <translation>最小 %1   最大 %2   平均 %3</translation>
    </message>
    <message>
        <source>%1   RMS %2</source>
        <translation>%1   RMS %2</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1～%2: %3</translation>
    </message>
    <message>
        <source>%1   below %2   above %3</source>
        <translation>%1   範囲未満 %2   範囲超過 %3</translation>
    </message>
</context>
<context>
    <name>seafire::LiquidSheet</name>
    <message>
        <source>Typical values, not measurements.</source>
        <translation>実測値ではなく代表値です。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Absorption not measured: it renders clear.</source>
        <translation>吸収は未測定のため、透明に描画されます。</translation>
    </message>
    <message>
        <source>Absorption not measured for %1, which all passes.</source>
        <translation>%1の吸収は未測定のため、すべて透過します。</translation>
    </message>
    <message>
        <source>Customise</source>
        <translation>カスタマイズ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Start a custom liquid from this one&apos;s constants</source>
        <translation>この液体の定数をもとにカスタムの液体を作ります</translation>
    </message>
    <message>
        <source>Copy the sheet as text, for an engine&apos;s material</source>
        <translation>エンジンのマテリアル用に、物性表をテキストとしてコピーします</translation>
    </message>
    <message>
        <source>SHEET</source>
        <translation>物性表</translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>customise liquid</source>
        <translation>液体のカスタマイズ</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>seafire::LiquidShelf</name>
    <message>
        <source>Viscosity %1 Pa·s, index %2</source>
        <translation>粘度 %1 Pa·s、屈折率 %2</translation>
    </message>
    <message>
        <source>Typical values, not measurements</source>
        <translation>実測値ではなく代表値です</translation>
    </message>
    <message>
        <source>Its colour was not measured, so it is clear</source>
        <translation>色は未測定のため、透明です</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>代表値</translation>
    </message>
    <message>
        <source>choose %1</source>
        <translation>%1 の選択</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Take the index and the absorption from a RefractiveIndex.INFO page</source>
        <translation>RefractiveIndex.INFO のページから屈折率と吸収を取り込みます</translation>
    </message>
    <message>
        <source>Click a liquid, or go through them with the arrow keys  ·  The strip under a drop is its colour from 1 mm to 10 m</source>
        <translation>液体をクリックするか、矢印キーで切り替え  ·  しずくの下の帯は 1 mm～10 m での色</translation>
    </message>
    <message>
        <source>Import a RefractiveIndex.INFO Page</source>
        <translation>RefractiveIndex.INFO のページをインポート</translation>
    </message>
    <message>
        <source>Database records (*.yml *.yaml);;All files (*)</source>
        <translation>データベースレコード (*.yml *.yaml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>import %1</source>
        <translation>%1 のインポート</translation>
    </message>
</context>
<context>
    <name>seafire::MainWindow</name>
    <message>
        <source>as opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it</source>
        <translation>操作をクリックすると、その時点まで戻るか進みます</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>シミュレーション(&amp;S)</translation>
    </message>
    <message>
        <source>View&amp;port</source>
        <translation>ビューポート(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>レイアウト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>標準(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Authoring</source>
        <translation>制作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Inspecting</source>
        <translation>調査(&amp;I)</translation>
    </message>
    <message>
        <source>The language changes at the next start, or when you choose it again with Seafire&apos;s other windows closed.</source>
        <translation>言語は次回の起動時に切り替わります。Seafire のほかのウィンドウを閉じてから選び直しても切り替わります。</translation>
    </message>
</context>
<context>
    <name>seafire::MeshSheet</name>
    <message>
        <source>Its file is read once it is part of the effect.</source>
        <translation>ファイルは、エフェクトに組み込まれた時点で読み込まれます。</translation>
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
        <translation>%1 と共有</translation>
    </message>
    <message>
        <source>It runs inside the passes of %1, and its GPU time is part of theirs.</source>
        <translation>%1 の処理パス内で動作するため、GPU 時間はそちらに含まれます。</translation>
    </message>
    <message>
        <source>Its own passes take %1 of GPU time in a step.</source>
        <translation>専用の処理パスは、1 ステップに %1 の GPU 時間を使います。</translation>
    </message>
    <message>
        <source>%1 shared</source>
        <translation>共有 %1</translation>
    </message>
    <message>
        <source>Passes that it shares with %1 take %2 in all, which cannot be split.</source>
        <translation>%1 と共有する処理パスは合計 %2 かかり、内訳は分けられません。</translation>
    </message>
</context>
<context>
    <name>seafire::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>seafire::NumberSlider</name>
    <message>
        <source>“%1” is not a number</source>
        <translation>「%1」は数値ではありません</translation>
    </message>
</context>
<context>
    <name>seafire::ParameterPanel</name>
    <message>
        <source>Name this preset</source>
        <translation>プリセットの名前を入力</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>説明を入力</translation>
    </message>
    <message>
        <source>name preset</source>
        <translation>プリセット名の変更</translation>
    </message>
    <message>
        <source>describe preset</source>
        <translation>プリセットの説明の編集</translation>
    </message>
    <message>
        <source>This type of node is not installed. Its values are kept when you save.</source>
        <translation>このタイプのノードはインストールされていません。値は保存時にも保持されます。</translation>
    </message>
    <message>
        <source>%1 (bypassed)</source>
        <translation>%1（バイパス中）</translation>
    </message>
    <message>
        <source>Unknown values</source>
        <translation>不明な値</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>No controls yet. Select a node, right-click a parameter and choose Promote to Control.</source>
        <translation>コントロールはまだありません。ノードを選択し、パラメーターを右クリックして「コントロールに昇格」を選んでください。</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>ノード %1 個</translation>
    </message>
    <message>
        <source>Select one node to edit its parameters.</source>
        <translation>パラメーターを編集するには、ノードを 1 つ選択してください。</translation>
    </message>
    <message>
        <source>Show the preset&apos;s controls</source>
        <translation>プリセットのコントロールを表示</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>move control %1</source>
        <translation>コントロール %1 の移動</translation>
    </message>
</context>
<context>
    <name>seafire::ParameterRow</name>
    <message>
        <source>From %1 to %2</source>
        <translation>範囲: %1～%2</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>既定値: %1</translation>
    </message>
    <message>
        <source>Changing it restarts the simulation.</source>
        <translation>変更するとシミュレーションが最初からやり直されます。</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>コマンドライン: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Drag to reorder  ·  Double-click to rename  ·  Right-click for more</source>
        <translation>ドラッグで並べ替え  ·  ダブルクリックで名前を変更  ·  右クリックでその他の操作</translation>
    </message>
    <message>
        <source>Drag, with Shift for fine steps  ·  Click to type  ·  Right-click to animate it or to make it a control</source>
        <translation>ドラッグで変更（Shift で微調整）  ·  クリックで入力  ·  右クリックでアニメーション化やコントロール化</translation>
    </message>
    <message>
        <source>Open in the Editor panel</source>
        <translation>エディターパネルで開く</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Animate, make a control and more</source>
        <translation>アニメーション化、コントロール化など</translation>
    </message>
    <message>
        <source>Driven by the node “%1”. Click to go there.</source>
        <translation>ノード「%1」が駆動しています。クリックでそこへ移動します。</translation>
    </message>
    <message>
        <source>It has no effect as its node is set and wired now.</source>
        <translation>ノードの現在の設定と接続では効果がありません。</translation>
    </message>
    <message>
        <source>Set by the control “%1”</source>
        <translation>コントロール「%1」で設定されています</translation>
    </message>
    <message>
        <source>&amp;Reset to Default	Backspace</source>
        <translation>既定値に戻す(&amp;R)	Backspace</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>エディターで開く(&amp;E)</translation>
    </message>
    <message>
        <source>drive %1</source>
        <translation>%1 の駆動</translation>
    </message>
    <message>
        <source>Dri&amp;ve With</source>
        <translation>シグナルで駆動(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Detach Signal</source>
        <translation>シグナルを切り離す(&amp;D)</translation>
    </message>
    <message>
        <source>detach %1</source>
        <translation>%1 の切り離し</translation>
    </message>
    <message>
        <source>Remove from &amp;Controls</source>
        <translation>コントロールから外す(&amp;C)</translation>
    </message>
    <message>
        <source>demote %1</source>
        <translation>%1 の降格</translation>
    </message>
    <message>
        <source>Promote to &amp;Control</source>
        <translation>コントロールに昇格(&amp;C)</translation>
    </message>
    <message>
        <source>promote %1</source>
        <translation>%1 の昇格</translation>
    </message>
    <message>
        <source>&amp;Add to Control</source>
        <translation>コントロールに追加(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>名前を変更(&amp;N)…	F2</translation>
    </message>
    <message>
        <source>Move &amp;Up	Ctrl+Up</source>
        <translation>上へ移動(&amp;U)	Ctrl+Up</translation>
    </message>
    <message>
        <source>Move Do&amp;wn	Ctrl+Down</source>
        <translation>下へ移動(&amp;W)	Ctrl+Down</translation>
    </message>
    <message>
        <source>Remove &amp;Control</source>
        <translation>コントロールを削除(&amp;C)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>move control %1</source>
        <translation>コントロール %1 の移動</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 の削除</translation>
    </message>
    <message>
        <source>The control&apos;s name</source>
        <translation>コントロールの名前</translation>
    </message>
    <message>
        <source>rename control %1</source>
        <translation>コントロール %1 の名前変更</translation>
    </message>
</context>
<context>
    <name>seafire::Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
</context>
<context>
    <name>seafire::PresetWatcher</name>
    <message>
        <source>reload from disk</source>
        <translation>ディスクからの再読み込み</translation>
    </message>
</context>
<context>
    <name>seafire::ProbeStrip</name>
    <message>
        <source>Cell %1</source>
        <translation>セル %1</translation>
    </message>
    <message>
        <source>Its centre is at %1, %2 m</source>
        <translation>中心の位置: %1, %2 m</translation>
    </message>
    <message>
        <source>X on its left and right face: %1, %2</source>
        <translation>左面と右面の X: %1, %2</translation>
    </message>
    <message>
        <source>Y on its bottom and top face: %1, %2</source>
        <translation>下面と上面の Y: %1, %2</translation>
    </message>
    <message>
        <source>(%1)  %2</source>
        <translation>(%1)  %2</translation>
    </message>
    <message>
        <source>Step or play to plot its history</source>
        <translation>ステップ実行または再生で履歴をプロットします</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>ステップ %1～%2</translation>
    </message>
</context>
<context>
    <name>seafire::ProfileMenu</name>
    <message>
        <source>&amp;Compare Variants…</source>
        <translation>バリアントを比較(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Fit to Budget…</source>
        <translation>予算に合わせる(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Apply Tier</source>
        <translation>品質レベルを適用(&amp;A)</translation>
    </message>
    <message>
        <source>None yet: Fit to Budget makes them</source>
        <translation>まだありません:「予算に合わせる」で作成できます</translation>
    </message>
    <message>
        <source>apply tier %1</source>
        <translation>品質レベル %1 の適用</translation>
    </message>
    <message>
        <source>Applied tier %1</source>
        <translation>品質レベル %1 を適用しました</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>プロファイル(&amp;R)</translation>
    </message>
</context>
<context>
    <name>seafire::RangeBar</name>
    <message>
        <source>The colour map. Automatic is Diverging where values have a sign.</source>
        <translation>カラーマップです。「自動」は、値に符号がある場合「発散型」になります。</translation>
    </message>
    <message>
        <source>The value at the left end of the colour map</source>
        <translation>カラーマップの左端の値</translation>
    </message>
    <message>
        <source>The value at the right end of the colour map</source>
        <translation>カラーマップの右端の値</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Fit the range to the values at each step</source>
        <translation>ステップごとに範囲を値に合わせます</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>残り火</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>発散型</translation>
    </message>
    <message>
        <source>The low end of the range must be below the high end.</source>
        <translation>範囲の下限は上限より小さくしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>seafire::SceneTool</name>
    <message>
        <source>move %1</source>
        <translation>%1 の移動</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>%1 の回転</translation>
    </message>
    <message>
        <source>fill %1</source>
        <translation>%1 の充填</translation>
    </message>
    <message>
        <source>resize %1</source>
        <translation>%1 のサイズ変更</translation>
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
        <translation>自動保存が機能していません。%1</translation>
    </message>
    <message>
        <source>The nodes could not be reloaded.
%1</source>
        <translation>ノードを再読み込みできませんでした。
%1</translation>
    </message>
    <message>
        <source>Reloaded nodes and files</source>
        <translation>ノードとファイルを再読み込みしました</translation>
    </message>
    <message>
        <source>This preset holds custom GLSL that has not run here before, in %1. Such code cannot reach your files, but it can freeze the GPU.</source>
        <translation>このプリセットの %1 には、この環境でまだ実行したことのないカスタム GLSL が含まれています。このようなコードはファイルにはアクセスできませんが、GPU をフリーズさせるおそれがあります。</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>コードを表示</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>実行する</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which changed on disk</source>
        <translation>ディスク上で変更された「%1」を再読み込みしました</translation>
    </message>
    <message>
        <source>“%1” changed on disk, and you have unsaved edits. Reloading can be undone.</source>
        <translation>「%1」がディスク上で変更されましたが、未保存の編集があります。再読み込みは元に戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の編集を保持</translation>
    </message>
    <message>
        <source>The file can no longer be read, so your version stays open.
%1</source>
        <translation>ファイルを読み込めなくなったため、編集中のバージョンを開いたままにします。
%1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>作業内容を復元できませんでした。</translation>
    </message>
    <message>
        <source>Seafire ended with unsaved work on “%1” (%2).</source>
        <translation>「%1」の作業内容（%2）が未保存のまま、Seafire が終了しました。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Some of your nodes were left out.
%1</source>
        <translation>自作ノードの一部を読み込みませんでした。
%1</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>The file “%1” is missing.</source>
        <translation>ファイル「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>The file “%1” and %2 more are missing.</source>
        <translation>ファイル「%1」ほか %2 個が見つかりません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
</context>
<context>
    <name>seafire::SliceBar</name>
    <message>
        <source>The side from which the volume is seen</source>
        <translation>ボリュームを見る方向</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>The layer to show</source>
        <translation>表示するレイヤー</translation>
    </message>
</context>
<context>
    <name>seafire::SoundStrip</name>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Mute the sound. The liquid still hears it.</source>
        <translation>音をミュートします。液体は引き続き音に反応します。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>サウンドデバイスなし</translation>
    </message>
    <message>
        <source>Too slow for sound</source>
        <translation>低速のため音なし</translation>
    </message>
</context>
<context>
    <name>seafire::SpectrumView</name>
    <message>
        <source>Spectrum</source>
        <translation>スペクトル</translation>
    </message>
    <message>
        <source>The spectrum at the playhead, from 20 Hz to 20 kHz: bass, mids and treble</source>
        <translation>再生ヘッド位置のスペクトル（20 Hz～20 kHz）: 低音、中音、高音</translation>
    </message>
</context>
<context>
    <name>seafire::Stage</name>
    <message>
        <source>The exposure of this view. It is not saved in the preset.</source>
        <translation>このビューの露出です。プリセットには保存されません。</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>明るく(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>暗く(&amp;D)</translation>
    </message>
    <message>
        <source>Reset E&amp;xposure</source>
        <translation>露出をリセット(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Clipping Warning</source>
        <translation>白飛び警告(&amp;C)</translation>
    </message>
    <message>
        <source>Stripe the light that is too bright to show any detail</source>
        <translation>明るすぎてディテールが見えない部分を縞模様で示します</translation>
    </message>
    <message>
        <source>H&amp;andles</source>
        <translation>ハンドル(&amp;A)</translation>
    </message>
    <message>
        <source>Show the handles and outlines of shapes</source>
        <translation>シェイプのハンドルと輪郭を表示します</translation>
    </message>
    <message>
        <source>F&amp;rame Selection</source>
        <translation>選択項目にフォーカス(&amp;R)</translation>
    </message>
    <message>
        <source>Simulated time. A device that cannot keep up plays in slow motion.</source>
        <translation>シミュレーション時間です。処理が追いつかないデバイスではスローモーションになります。</translation>
    </message>
    <message>
        <source>%1 s  ·  step %2</source>
        <translation>%1 s  ·  ステップ %2</translation>
    </message>
    <message>
        <source>Seeking step %1  ·  %2%</source>
        <translation>ステップ %1 へシーク中  ·  %2%</translation>
    </message>
    <message>
        <source>%1  ·  %2% speed</source>
        <translation>%1  ·  再生速度 %2%</translation>
    </message>
    <message>
        <source>The buffer to show</source>
        <translation>表示するバッファー</translation>
    </message>
    <message>
        <source>The pipeline. All give the same picture, at different costs.</source>
        <translation>パイプラインです。どれも同じ画像になりますが、負荷が異なります。</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>自動 (%1)</translation>
    </message>
    <message>
        <source>Showing the last version that worked.</source>
        <translation>最後に動作したバージョンを表示しています。</translation>
    </message>
    <message>
        <source>Drag to paint</source>
        <translation>ドラッグでペイント</translation>
    </message>
    <message>
        <source>Ctrl-drag to erase</source>
        <translation>Ctrl+ドラッグで消去</translation>
    </message>
    <message>
        <source>[ and ] size the brush</source>
        <translation>[ と ] でブラシサイズを変更</translation>
    </message>
    <message>
        <source>Recording: drag in the picture, then press Record again</source>
        <translation>記録中: 画像内でドラッグし、もう一度「ストロークを記録」を押します</translation>
    </message>
    <message>
        <source>Drag a point or the path</source>
        <translation>ポイントまたはパスをドラッグ</translation>
    </message>
    <message>
        <source>Double-click to add or remove a point</source>
        <translation>ダブルクリックでポイントを追加・削除</translation>
    </message>
    <message>
        <source>Drag a handle</source>
        <translation>ハンドルをドラッグ</translation>
    </message>
    <message>
        <source>Shift constrains</source>
        <translation>Shift で拘束</translation>
    </message>
    <message>
        <source>Esc cancels</source>
        <translation>Esc でキャンセル</translation>
    </message>
    <message>
        <source>Shift snaps</source>
        <translation>Shift でスナップ</translation>
    </message>
    <message>
        <source>F frames</source>
        <translation>F でフォーカス</translation>
    </message>
    <message>
        <source>Click a mesh or an outline to select it</source>
        <translation>メッシュや輪郭をクリックで選択</translation>
    </message>
    <message>
        <source>Drag in the picture to stir</source>
        <translation>画像内をドラッグしてかき混ぜる</translation>
    </message>
    <message>
        <source>To stir, wire a Pointer node into Tracking</source>
        <translation>かき混ぜるには「ポインター」ノードを「トラッキング」に接続</translation>
    </message>
    <message>
        <source>Right-drag to orbit, with Shift to pan</source>
        <translation>右ドラッグでオービット（Shift でパン）</translation>
    </message>
    <message>
        <source>Scroll to zoom</source>
        <translation>スクロールでズーム</translation>
    </message>
</context>
<context>
    <name>seafire::StageTable</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Stage, ms</source>
        <translation>ステージ (ms)</translation>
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
        <translation>発行数</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>転送量</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Sorts the stages in the order in which they run</source>
        <translation>ステージを実行順に並べます</translation>
    </message>
    <message>
        <source>Median GPU time</source>
        <translation>GPU 時間の中央値</translation>
    </message>
    <message>
        <source>95th percentile of GPU time</source>
        <translation>GPU 時間の 95 パーセンタイル</translation>
    </message>
    <message>
        <source>99th percentile of GPU time</source>
        <translation>GPU 時間の 99 パーセンタイル</translation>
    </message>
    <message>
        <source>Median CPU time</source>
        <translation>CPU 時間の中央値</translation>
    </message>
    <message>
        <source>95th percentile of CPU time</source>
        <translation>CPU 時間の 95 パーセンタイル</translation>
    </message>
    <message>
        <source>99th percentile of CPU time</source>
        <translation>CPU 時間の 99 パーセンタイル</translation>
    </message>
    <message>
        <source>Dispatches in a step</source>
        <translation>1 ステップのディスパッチ発行数</translation>
    </message>
    <message>
        <source>Bytes moved in a step, if each dispatch reads and writes each field once</source>
        <translation>各ディスパッチが各フィールドを 1 回ずつ読み書きするとした場合の、1 ステップの転送バイト数</translation>
    </message>
    <message>
        <source>Memory of the fields that it touches, which other stages may share</source>
        <translation>使用するフィールドのメモリ量（ほかのステージと共有の場合あり）</translation>
    </message>
    <message>
        <source>Whole step</source>
        <translation>ステップ全体</translation>
    </message>
    <message>
        <source>With stage timers on</source>
        <translation>ステージ計測オン</translation>
    </message>
    <message>
        <source>Stage timers off</source>
        <translation>ステージ計測オフ</translation>
    </message>
    <message>
        <source>The whole step as it would ship, and the white line in the plot</source>
        <translation>出荷時と同じ状態でのステップ全体（プロットの白い線）</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Unaccounted</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Time in a step that no stage accounts for</source>
        <translation>ステップ内で、どのステージにも含まれない時間</translation>
    </message>
    <message>
        <source>Nodes: %1
Writes: %2</source>
        <translation>ノード: %1
書き込み先: %2</translation>
    </message>
    <message>
        <source>Drawing one picture of the scene, which is no part of a step</source>
        <translation>シーンの画像 1 枚の描画（ステップには含まれません）</translation>
    </message>
    <message>
        <source>Editor: buffers</source>
        <translation>エディター: バッファー</translation>
    </message>
    <message>
        <source>Drawing the buffer viewports and thumbnails, for each picture</source>
        <translation>画像 1 枚ごとの、バッファーのビューポートとサムネイルの描画</translation>
    </message>
    <message>
        <source>Editor: window</source>
        <translation>エディター: ウィンドウ</translation>
    </message>
    <message>
        <source>The processor time of the window&apos;s own thread, from one picture to the next</source>
        <translation>ある画像から次の画像までに、ウィンドウ自体のスレッドが使うプロセッサー時間</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>風景</translation>
    </message>
</context>
<context>
    <name>seafire::StageViewport</name>
    <message>
        <source>A  ·  editing</source>
        <translation>A  ·  編集中</translation>
    </message>
    <message>
        <source>B  ·  %1</source>
        <translation>B  ·  %1</translation>
    </message>
    <message>
        <source>move camera</source>
        <translation>カメラの移動</translation>
    </message>
</context>
<context>
    <name>seafire::StartBrowser</name>
    <message>
        <source>Start From</source>
        <translation>開始点を選択</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>入力して検索</translation>
    </message>
    <message>
        <source>&amp;Other File…</source>
        <translation>ほかのファイル(&amp;O)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものがありません。</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>スターター</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Empty graph</source>
        <translation>空のグラフ</translation>
    </message>
    <message>
        <source>No nodes at all.</source>
        <translation>ノードは 1 つもありません。</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>ゼロから始める</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>レンダリング中…</translation>
    </message>
    <message>
        <source>recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
</context>
<context>
    <name>seafire::StepLanes</name>
    <message>
        <source>Click a slice to select its stage  ·  Scroll to zoom  ·  Drag to pan  ·  Double-click to see all</source>
        <translation>スライスをクリックでステージを選択  ·  スクロールでズーム  ·  ドラッグでパン  ·  ダブルクリックで全体を表示</translation>
    </message>
    <message>
        <source>Play or step to see a step here</source>
        <translation>再生またはステップ実行すると、ここにステップが表示されます</translation>
    </message>
    <message>
        <source>Step %1  ·  CPU %2  ·  GPU %3  ·  in ms</source>
        <translation>ステップ %1  ·  CPU %2  ·  GPU %3  ·  単位 ms</translation>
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
        <translation>%1 ms（開始 %2 ms）</translation>
    </message>
</context>
<context>
    <name>seafire::SubjectBar</name>
    <message>
        <source>The field after the stage, before it, or the one less the other</source>
        <translation>ステージの実行後、実行前、またはその差のフィールド</translation>
    </message>
    <message>
        <source>The stage of the step</source>
        <translation>ステップ内のステージ</translation>
    </message>
    <message>
        <source>The field. Those that the stage writes come first.</source>
        <translation>フィールドです。ステージが書き込むものが先に並びます。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>実行後</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>実行前</translation>
    </message>
    <message>
        <source>Change in</source>
        <translation>変化量</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>the whole step</source>
        <translation>ステップ全体</translation>
    </message>
</context>
<context>
    <name>seafire::TimeBar</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Drag to scrub  ·  Shift-drag to set the loop  ·  Scroll to zoom  ·  Middle-drag to pan</source>
        <translation>ドラッグでスクラブ  ·  Shift+ドラッグでループを設定  ·  スクロールでズーム  ·  中ドラッグでパン</translation>
    </message>
    <message>
        <source>Key at %1 s</source>
        <translation>%1 s のキー</translation>
    </message>
    <message>
        <source>move key</source>
        <translation>キーの移動</translation>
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
        <translation>タイムライン(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause Recording</source>
        <translation>記録を一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Hold the timeline still while the effect plays on</source>
        <translation>エフェクトを再生したまま、タイムラインを止めます</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>クリア(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ズームイン(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ズームアウト(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;All Steps</source>
        <translation>すべてのステップを表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Follow the Latest</source>
        <translation>最新に追従(&amp;F)</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>プロット</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Zoom, save and export</source>
        <translation>ズーム、保存、エクスポート</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>From %1 of steps %2–%3</source>
        <translation>ステップ %2–%3 のうち %1 個から算出</translation>
    </message>
    <message>
        <source>Medians of steps %1–%2</source>
        <translation>ステップ %1–%2 の中央値</translation>
    </message>
</context>
<context>
    <name>seafire::TransportBar</name>
    <message>
        <source>&amp;Go to Start</source>
        <translation>先頭へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the start of the loop, or to step 0. Strokes replay.</source>
        <translation>ループの先頭またはステップ 0 へ移動します。ストロークは再生し直されます。</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>ステップを戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>1 ステップ戻ります</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>ステップ実行(&amp;S)</translation>
    </message>
    <message>
        <source>Run one step</source>
        <translation>1 ステップ実行します</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Start again from rest, and forget the strokes</source>
        <translation>ストロークを破棄し、静止状態からやり直します</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Play a range again and again. Shift-drag the ruler to set it.</source>
        <translation>範囲を繰り返し再生します。範囲はルーラーを Shift+ドラッグして設定します。</translation>
    </message>
    <message>
        <source>Re&amp;cord Strokes</source>
        <translation>ストロークを記録(&amp;C)</translation>
    </message>
    <message>
        <source>Record strokes from rest into a Track node, then loop them</source>
        <translation>静止状態からのストロークを「トラック」ノードに記録し、ループ再生します</translation>
    </message>
    <message>
        <source>&amp;Keep Strokes as a Track</source>
        <translation>ストロークをトラックとして保持(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Forget Strokes</source>
        <translation>ストロークを破棄(&amp;F)</translation>
    </message>
    <message>
        <source>Nothing was recorded. Drag in the picture while it plays.</source>
        <translation>何も記録されませんでした。再生中に画像内でドラッグしてください。</translation>
    </message>
    <message>
        <source>Mend the graph, then keep the strokes: %1</source>
        <translation>グラフを修正してから、ストロークを保持してください: %1</translation>
    </message>
    <message>
        <source>record strokes</source>
        <translation>ストロークの記録</translation>
    </message>
    <message>
        <source>Wire a Pointer node into Tracking, then keep the strokes.</source>
        <translation>「ポインター」ノードを「トラッキング」に接続してから、ストロークを保持してください。</translation>
    </message>
    <message>
        <source>The strokes are now in %1, and play in a loop.</source>
        <translation>ストロークは %1 に入り、ループ再生されます。</translation>
    </message>
</context>
<context>
    <name>seafire::ValueEditor</name>
    <message>
        <source>Drag a handle to move it  ·  Double-click to add one  ·  Right-click to remove one  ·  Left and Right choose one</source>
        <translation>ハンドルをドラッグで移動  ·  ダブルクリックで追加  ·  右クリックで削除  ·  Left と Right で選択</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>変更されていません</translation>
    </message>
</context>
<context>
    <name>seafire::VariantRow</name>
    <message>
        <source>As it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Type a number, or 0 for the preset&apos;s own</source>
        <translation>数値を入力（0 でプリセットの値）</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>品質レベル</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復数</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Dye cells</source>
        <translation>染料セル</translation>
    </message>
    <message>
        <source>The open preset</source>
        <translation>開いているプリセット</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>ほかのファイル…</translation>
    </message>
    <message>
        <source>A Flow&apos;s pressure solver, or another node to move the particles or the water</source>
        <translation>「フロー」の圧力ソルバー、またはパーティクルや水を動かす別のノード</translation>
    </message>
    <message>
        <source>Of the Domain&apos;s flow, or of the Box. Type 0 for the preset&apos;s own.</source>
        <translation>「ドメイン」のフローセル、または「ボックス」のセルの数です。0 でプリセットの値を使います。</translation>
    </message>
    <message>
        <source>Iterations, or cycles of multigrid. Type 0 for the preset&apos;s own.</source>
        <translation>反復数、またはマルチグリッドのサイクル数です。0 でプリセットの値を使います。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（%2 から）</translation>
    </message>
    <message>
        <source>Remove from the comparison</source>
        <translation>比較から外す</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>プリセットを選択</translation>
    </message>
    <message>
        <source>Presets (*.seafire)</source>
        <translation>プリセット (*.seafire)</translation>
    </message>
    <message>
        <source>tier %1</source>
        <translation>品質レベル %1</translation>
    </message>
    <message>
        <source>%1 iterations</source>
        <translation>反復 %1 回</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 セル</translation>
    </message>
    <message>
        <source>%1 flow cells</source>
        <translation>フローセル %1</translation>
    </message>
    <message>
        <source>%1 dye cells</source>
        <translation>染料セル %1</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 サイクル</translation>
    </message>
</context>
<context>
    <name>seafire::Viewport</name>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>表示するものがありません</translation>
    </message>
</context>
</TS>
