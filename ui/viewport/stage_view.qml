import QtQuick
import Seafire

FrameView {
    id: stage

    property bool comparing: false
    property bool swapped: false
    property real divider: 0
    property string captionA
    property string captionB

    component Caption: Rectangle {
        id: caption

        property string text
        property real room

        y: 8
        width: Math.min(label.implicitWidth + 14, caption.room - 16)
        height: 20
        radius: 4
        color: Theme.panel
        visible: caption.room > 48

        Text {
            id: label

            anchors.fill: parent
            anchors.leftMargin: 7
            verticalAlignment: Text.AlignVCenter
            elide: Text.ElideRight
            textFormat: Text.PlainText
            color: Theme.text
            text: caption.text
        }
    }

    Rectangle {
        id: side

        x: stage.swapped ? 0 : stage.divider
        width: stage.swapped ? stage.divider : stage.width - stage.divider
        height: stage.height
        visible: stage.comparing
        clip: true
        color: Theme.abyss

        FrameView {
            objectName: "frameB"
            x: -side.x
            width: stage.width
            height: stage.height
        }
    }

    OverlayItem {
        anchors.fill: parent
        visible: false
    }

    Item {
        x: stage.divider
        height: stage.height
        visible: stage.comparing

        Rectangle {
            width: 1
            height: stage.height
            color: Theme.text
        }
        Rectangle {
            x: -4
            y: stage.height / 2 - 16
            width: 9
            height: 32
            radius: 4
            color: Theme.text
            border.color: Theme.abyss
        }
        Caption {
            id: before

            x: -8 - before.width
            room: stage.divider
            text: stage.swapped ? stage.captionB : stage.captionA
        }
        Caption {
            x: 9
            room: stage.width - stage.divider
            text: stage.swapped ? stage.captionA : stage.captionB
        }
    }
}
