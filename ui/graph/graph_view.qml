pragma ComponentBehavior: Bound

import QtQml.Models
import QtQuick
import Seafire

GraphCanvas {
    id: canvas

    readonly property int typeSize: Math.max(14, Math.min(10 / zoom, 19))
    readonly property bool distant: zoom < 0.7
    readonly property bool detailed: zoom >= graph.detailZoom

    scene: Scene {
        id: graph

        wireLayer: wires
        looseLayer: looseWire
        mapLayer: map
    }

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

    component GraphPane: Pane {
        origin: canvas.origin
        zoom: canvas.zoom
        // The canvas takes all input, so Qt Quick need not search these for a taker.
        enabled: false
    }

    // Qt Quick batches each pane by itself, so new wires or a drag leave the other cards' batches alone.
    GraphPane {
        Repeater {
            id: frames

            model: graph.frames
            delegate: FrameBox {
                scene: graph
                typeSize: canvas.typeSize
                rim: Math.max(1.0, 1.0 / canvas.zoom)
            }
        }

        ShapeLayer {
            id: wires
        }
    }

    GraphPane {
        id: table
    }

    GraphPane {
        id: hand

        origin: graph.handOrigin
    }

    Instantiator {
        id: cards

        model: graph.cards
        delegate: NodeCard {
            parent: carried ? hand : table
            headerHeight: graph.headerHeight
            sought: canvas.sought
            typeSize: canvas.typeSize
            distant: canvas.distant
            detailed: canvas.detailed
        }
    }

    GraphPane {
        ShapeLayer {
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
        visible: cards.count + frames.count === 0
        color: Theme.faint
        text: qsTr("Right-click to add a node")
    }

    Rectangle {
        x: graph.minimap.x
        y: graph.minimap.y
        width: graph.minimap.width
        height: graph.minimap.height
        radius: 4
        color: Theme.abyss
        border.color: Theme.line
    }

    ShapeLayer {
        id: map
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
