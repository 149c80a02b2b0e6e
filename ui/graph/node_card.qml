pragma ComponentBehavior: Bound

import QtQuick
import Seafire

Item {
    id: card

    required property string name
    required property int stratum
    required property string title
    required property color accent
    required property color tint
    required property rect bounds
    required property rect preview
    required property bool selected
    required property bool knot
    required property bool bypassed
    required property bool unknown
    required property string message
    required property bool broken
    required property bool inView
    required property bool carried
    required property Readout readout

    property real headerHeight
    property string sought
    // Seen from afar, type grows as far as its line allows, and what matters least makes way.
    property int typeSize
    property bool distant
    property bool detailed
    readonly property bool marked: selected || message !== ""
    readonly property color alarm: broken ? Theme.danger : Theme.caution
    readonly property real rim: (detailed ? (distant ? 2.0 : 1.0) : 6.0) * (marked ? 1.5 : 1.0)

    x: bounds.x
    y: bounds.y
    z: 2 * stratum + 1
    width: bounds.width
    height: bounds.height
    // Not `visible`, which visits every descendant and restacks the siblings.
    opacity: inView ? 1.0 : 0.0

    // It lies with the other cards' plates, under all their type. Qt Quick then draws each kind in one call,
    // where it would need ten for each card.
    Item {
        parent: card.parent
        x: card.x
        y: card.y
        z: card.z - 1
        width: card.width
        height: card.height
        opacity: card.opacity

        Rectangle {
            anchors.fill: parent
            anchors.margins: card.knot ? 0.0 : -card.rim
            visible: card.marked || (card.detailed && !card.knot)
            radius: card.knot ? 12.0 : 6.0 + card.rim
            color: card.selected ? Theme.text : card.message !== "" ? card.alarm : Theme.line
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: card.knot ? 2.0 : 0.0
            visible: card.marked || !card.knot
            radius: card.knot ? 10.0 : card.detailed ? 6.0 : 0.0
            color: card.bypassed || card.knot ? Theme.well : Theme.raised
        }

        Rectangle {
            width: card.width
            height: card.detailed ? card.headerHeight - 2 : card.height
            visible: !card.knot
            radius: card.detailed ? 6.0 : 0.0
            color: card.tint
        }
    }

    // A knot is a bead on a short stretch of wire, whose ends are its ports.
    Rectangle {
        y: card.height / 2 - 2
        width: card.width
        height: 4
        visible: card.knot
        color: card.accent

        Rectangle {
            anchors.centerIn: parent
            width: 16
            height: 16
            radius: 8
            color: card.accent
        }
    }

    Item {
        visible: !card.knot
        opacity: card.bypassed ? 0.4 : 1.0

        Text {
            id: heading

            x: 10
            width: card.width - 20
            height: card.detailed ? card.headerHeight - 2 : card.height
            verticalAlignment: Text.AlignVCenter
            wrapMode: card.detailed ? Text.NoWrap : Text.WordWrap
            elide: Text.ElideRight
            textFormat: Text.PlainText
            font.pixelSize: card.detailed ? card.typeSize + 2 : 36
            font.weight: Font.DemiBold
            font.italic: card.unknown
            font.strikeout: card.bypassed
            color: Theme.text
            text: card.title
        }

        Item {
            visible: card.detailed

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

            Rectangle {
                id: well

                readonly property real inset: card.readout.reading !== "" ? 5.0 : 0.0

                x: card.preview.x
                y: card.preview.y
                width: card.preview.width
                height: card.preview.height
                color: Theme.abyss

                Figure {
                    anchors.fill: parent
                    anchors.margins: well.inset
                    visible: !card.bypassed
                    ink: card.accent
                    content: card.readout.figure
                }
            }

            Text {
                x: well.x + well.width + 4
                y: well.y + well.height - height
                width: card.width - x - 10
                height: 20
                visible: !card.bypassed
                horizontalAlignment: Text.AlignRight
                verticalAlignment: Text.AlignVCenter
                textFormat: Text.PlainText
                font.pixelSize: card.typeSize
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 8
                color: card.accent
                text: card.readout.reading
            }

            Repeater {
                model: card.readout.rows
                delegate: CardRow {
                    typeSize: card.typeSize
                    sought: card.inView ? card.sought : ""
                }
            }
        }
    }

    Text {
        x: 4
        y: -height - card.rim
        width: card.width - 8
        height: 21
        visible: card.detailed && !card.knot
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: card.typeSize - 2
        color: card.unknown ? Theme.danger : card.bypassed ? Theme.caution : Theme.muted
        text: card.unknown ? qsTr("unknown node") : card.bypassed ? qsTr("bypassed") : card.readout.cost
    }

    Rectangle {
        y: card.height + 6
        width: Math.max(card.width, 220.0)
        height: words.height + 10
        visible: card.message !== "" && card.detailed
        radius: 4
        color: card.broken ? Theme.dangerWell : Theme.cautionWell

        Text {
            id: words

            x: 8
            y: 5
            width: Math.max(card.width, 220.0) - 16
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            textFormat: Text.PlainText
            font.pixelSize: card.typeSize
            color: card.alarm
            text: card.message
        }
    }
}
