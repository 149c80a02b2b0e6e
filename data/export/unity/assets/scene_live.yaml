--- !u!1 &300
GameObject:
  serializedVersion: 6
  m_Component:
  - component: {fileID: 301}
  - component: {fileID: 302}
  m_Layer: 0
  m_Name: Live effect
  m_TagString: Untagged
  m_IsActive: 1
--- !u!4 &301
Transform:
  m_GameObject: {fileID: 300}
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: @EFFECT@
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}
--- !u!114 &302
MonoBehaviour:
  m_GameObject: {fileID: 300}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: @SIMULATION_GUID@, type: 3}
--- !u!1 &400
GameObject:
  serializedVersion: 6
  m_Component:
  - component: {fileID: 401}
  - component: {fileID: 402}
  - component: {fileID: 403}
  m_Layer: 0
  m_Name: Detector
  m_TagString: Untagged
  m_IsActive: 1
--- !u!4 &401
Transform:
  m_GameObject: {fileID: 400}
  m_LocalRotation: @ORBIT_TILT@
  m_LocalPosition: @ORBIT@
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}
--- !u!114 &402
MonoBehaviour:
  m_GameObject: {fileID: 400}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: @DETECTOR_GUID@, type: 3}
--- !u!114 &403
MonoBehaviour:
  m_GameObject: {fileID: 400}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: @ORBIT_GUID@, type: 3}
  radius: @ORBIT_RADIUS@
