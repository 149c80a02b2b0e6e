pragma ComponentBehavior: Bound

import QtQuick
import Seafire

GraphCanvas {
    id: canvas

    wireLayer: wires
    looseLayer: looseWire

    ShaderEffect {
        readonly property real zoom: canvas.zoom
        readonly property point origin: canvas.origin
        readonly property size extent: canvas.extent
        readonly property color paper: Theme.well
        readonly property color ink: Theme.line

        anchors.fill: parent
        blending: false
        fragmentShader: "qrc:/Seafire/graph/grid.frag.qsb"
    }

    Item {
        x: canvas.origin.x
        y: canvas.origin.y
        scale: canvas.zoom
        transformOrigin: Item.TopLeft

        WireLayer {
            id: wires
        }

        Repeater {
            id: cards

            model: canvas.cards
            delegate: NodeCard {
                zoom: canvas.zoom
                headerHeight: canvas.headerHeight
                rowHeight: canvas.rowHeight
            }
        }

        WireLayer {
            id: looseWire
        }

        Rectangle {
            x: canvas.box.x
            y: canvas.box.y
            width: canvas.box.width
            height: canvas.box.height
            color: Theme.accent
            opacity: 0.12
        }
    }

    Text {
        anchors.centerIn: parent
        visible: cards.count === 0
        color: Theme.faint
        text: qsTr("Right-click to add a node")
    }

    Rectangle {
        x: Math.max(4, Math.min(canvas.remarkAt.x + 14, canvas.width - width - 4))
        y: Math.max(4, Math.min(canvas.remarkAt.y + 16, canvas.height - height - 4))
        width: remark.contentWidth + 16
        height: remark.contentHeight + 10
        visible: canvas.remark !== ""
        radius: 4
        color: canvas.refusal ? Theme.dangerWell : Theme.raised
        border.color: canvas.refusal ? Theme.danger : Theme.line

        Text {
            id: remark

            x: 8
            y: 5
            width: 340
            wrapMode: Text.Wrap
            textFormat: Text.PlainText
            color: Theme.text
            text: canvas.remark
        }
    }
}
