import QtQuick
import Seafire

FrameItem {
    id: frame

    Text {
        anchors.fill: parent
        anchors.margins: 12
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.Wrap
        textFormat: Text.PlainText
        color: Theme.faint
        text: frame.excuse
    }
}
