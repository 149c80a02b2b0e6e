import QtQuick
import Seafire

Item {
    id: row

    required property string label
    required property bool input
    required property bool output
    required property color accent
    required property bool wired
    required property bool many
    required property string value
    required property var swatch

    property int typeSize
    readonly property bool port: input || output

    // A socket is hollow until wired, and taller if it takes many wires.
    Rectangle {
        x: (row.output ? row.width : 0) - width / 2
        y: (row.height - height) / 2
        width: 12
        height: row.many ? 18 : 12
        visible: row.port
        radius: 6
        color: row.wired ? row.accent : Theme.well
        border.width: 2
        border.color: row.accent
    }

    Text {
        x: 12
        width: row.width - 24 - (row.port ? 0 : row.value !== "" ? reading.contentWidth + 6 : bar.width + 6)
        height: row.height
        horizontalAlignment: row.output ? Text.AlignRight : Text.AlignLeft
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: row.typeSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: row.typeSize - 3
        color: row.port ? Theme.text : Theme.muted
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
        color: Theme.accent
        text: row.value
    }

    Swatch {
        id: bar

        x: row.width - width - 10
        y: 5
        width: 64
        height: row.height - 10
        colors: row.swatch
    }
}
