import QtQuick
import Seafire

Item {
    id: frame

    required property string title
    required property string comment
    required property rect bounds
    required property real headHeight
    required property bool selected

    property Scene scene
    property int typeSize
    property real rim

    x: bounds.x
    y: bounds.y
    width: bounds.width
    height: bounds.height

    Rectangle {
        anchors.fill: parent
        radius: 10
        color: Theme.muted
        opacity: 0.06
    }

    Rectangle {
        width: frame.width
        height: frame.headHeight
        radius: 10
        color: Theme.muted
        opacity: 0.08
    }

    Rectangle {
        anchors.fill: parent
        radius: 10
        color: "transparent"
        border.width: frame.rim
        border.color: frame.selected ? Theme.text : Theme.line
    }

    Text {
        x: frame.scene.frameInset
        width: frame.width - 2 * x
        height: frame.scene.frameTitleHeight
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: frame.typeSize + 5
        font.weight: Font.DemiBold
        color: Theme.text
        text: frame.title
    }

    Text {
        x: frame.scene.frameInset
        y: frame.scene.frameTitleHeight - 2
        width: frame.width - 2 * x
        height: frame.height - y
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        textFormat: Text.PlainText
        font.pixelSize: frame.scene.commentPixels
        color: Theme.muted
        text: frame.comment
    }

    // The grip for resizing.
    Rectangle {
        x: frame.width - 19
        y: frame.height - 12
        width: 16
        height: 2
        rotation: -45
        antialiasing: true
        color: Theme.faint
    }
}
