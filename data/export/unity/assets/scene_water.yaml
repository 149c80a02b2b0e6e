--- !u!1 &600
GameObject:
  serializedVersion: 6
  m_Component:
  - component: {fileID: 601}
  - component: {fileID: 602}
  - component: {fileID: 603}
  m_Layer: 0
  m_Name: Buoy
  m_TagString: Untagged
  m_IsActive: 1
--- !u!4 &601
Transform:
  m_GameObject: {fileID: 600}
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: @EFFECT@
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}
--- !u!114 &602
MonoBehaviour:
  m_GameObject: {fileID: 600}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: @FLOATER_GUID@, type: 3}
  water: {fileID: 302}
--- !u!114 &603
MonoBehaviour:
  m_GameObject: {fileID: 600}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: @BUOY_GUID@, type: 3}
  diameter: @BUOY_SIZE@
