import QtQuick
import Seafire

Item {
    id: row

    required property string label
    required property rect area
    required property bool output
    required property bool parameter
    required property string type
    required property color accent
    required property bool wired
    required property bool many
    required property string value
    required property var figure
    required property real figureWidth

    property int typeSize
    // The type of the wire that is being dragged.
    property string sought
    readonly property bool suits: type === sought || type === "any"
    readonly property real side: (parameter && !wired ? 9.0 : 12.0) + (sought !== "" && suits ? 3.0 : 0.0)

    x: area.x
    y: area.y
    width: area.width
    height: area.height
    opacity: sought === "" || suits ? 1.0 : 0.35

    // A socket is hollow until wired, and taller if it takes many wires.
    Rectangle {
        x: (row.output ? row.width : 0.0) - width / 2
        y: (row.height - height) / 2
        width: row.side
        height: row.side + (row.many ? 6.0 : 0.0)
        visible: row.type !== ""
        radius: row.side / 2
        color: row.wired ? row.accent : Theme.well
        border.width: row.side / 6
        border.color: row.accent
    }

    Text {
        x: row.output ? 2.0 : 12.0
        width: row.width - (row.parameter ? 28.0 + Math.max(reading.contentWidth, row.figureWidth) : 14.0)
        height: row.height
        horizontalAlignment: row.output ? Text.AlignRight : Text.AlignLeft
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: row.typeSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 12
        color: row.parameter && !row.wired ? Theme.muted : Theme.text
        text: row.label
    }

    Text {
        id: reading

        x: row.width - width - 10
        width: row.width * 0.58
        height: row.height
        horizontalAlignment: Text.AlignRight
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: row.typeSize
        font.italic: row.wired
        color: row.wired ? row.accent : Theme.accent
        text: row.value
    }

    Figure {
        x: row.width - width - 10
        y: 5
        width: row.figureWidth
        height: row.height - 10
        ink: Theme.accent
        content: row.figure
    }
}
