--- !u!1 &500
GameObject:
  serializedVersion: 6
  m_Component:
  - component: {fileID: 501}
  - component: {fileID: 502}
  - component: {fileID: 503}
  m_Layer: 0
  m_Name: Flipbook
  m_TagString: Untagged
  m_IsActive: 1
--- !u!4 &501
Transform:
  m_GameObject: {fileID: 500}
  m_LocalRotation: @CARD_TILT@
  m_LocalPosition: @CARD@
  m_LocalScale: @CARD_SIZE@
  m_Children: []
  m_Father: {fileID: 0}
--- !u!33 &502
MeshFilter:
  m_GameObject: {fileID: 500}
  m_Mesh: {fileID: 10210, guid: 0000000000000000e000000000000000, type: 0}
--- !u!23 &503
MeshRenderer:
  m_GameObject: {fileID: 500}
  m_Enabled: 1
  m_CastShadows: 0
  m_RenderingLayerMask: 1
  m_Materials:
  - {fileID: 2100000, guid: @PLAYER_GUID@, type: 2}
