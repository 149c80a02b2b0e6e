pragma ComponentBehavior: Bound

import QtQuick
import Seafire

Rectangle {
    id: card

    required property string name
    required property string title
    required property color accent
    required property rect bounds
    required property bool selected
    required property string problem
    required property QtObject rows

    property real zoom
    property real headerHeight
    property real rowHeight
    // Seen from afar, type grows as far as its line allows, and what matters least makes way.
    readonly property bool distant: zoom < 0.7
    readonly property int typeSize: Math.max(14, Math.min(10 / zoom, 19))
    readonly property real rim: (distant ? 2 : 1) * (selected || problem !== "" ? 1.5 : 1)

    x: bounds.x
    y: bounds.y
    width: bounds.width
    height: bounds.height
    radius: 6
    color: Theme.raised

    Rectangle {
        width: card.width
        height: card.headerHeight - 2
        radius: card.radius
        color: card.accent
        opacity: 0.24
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -card.rim
        radius: card.radius + card.rim
        color: "transparent"
        border.width: card.rim
        border.color: card.selected ? Theme.text : card.problem !== "" ? Theme.danger : Theme.line
    }

    Text {
        id: heading

        x: 10
        width: card.width - 20
        height: card.headerHeight - 2
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: card.typeSize + (card.distant ? 2 : 1)
        font.weight: Font.DemiBold
        color: Theme.text
        text: card.title
    }

    Text {
        x: heading.x + heading.contentWidth + 8
        width: card.width - x - 10
        height: heading.height
        visible: !card.distant
        horizontalAlignment: Text.AlignRight
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: 11
        color: Theme.muted
        text: card.name
    }

    Column {
        y: card.headerHeight

        Repeater {
            model: card.rows
            delegate: CardRow {
                width: card.width
                height: card.rowHeight
                typeSize: card.typeSize
            }
        }
    }

    Rectangle {
        y: card.height + 6
        width: card.width
        height: message.height + 10
        visible: card.problem !== ""
        radius: 4
        color: Theme.dangerWell

        Text {
            id: message

            x: 8
            y: 5
            width: card.width - 16
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            textFormat: Text.PlainText
            font.pixelSize: card.typeSize
            color: Theme.danger
            text: card.problem
        }
    }
}
