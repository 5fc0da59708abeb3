package conf

import "sync"

// The classes that are treated apart.
var (
	consulAgent    = class{consul, sortAgent}
	vaultAgent     = class{vault, sortAgent}
	vaultRole      = class{vault, sortAuthMethod}
	vaultToken     = class{vault, sortToken}
	installConfig  = class{"openshift-install", "install-config"}
	nomadJob       = class{nomad, sortJob}
	envoyBootstrap = class{"envoy", "bootstrap"}
)

// classKeys lists the paths that speak for a class:
//
//	key        whatever it holds
//	key=       with any scalar
//	key=value  with that scalar
//	key.sub    a block with that key
//	key.*      a labelled block
//	key.*.sub  a block with that key under a label or another block
//
// A key that several classes have is listed under each.
type classKeys struct {
	class class
	paths string
}

const (
	anyAgent = ` log_level= log_file= log_json= telemetry `

	nomadOrConsul = anyAgent + `datacenter= data_dir= bind_addr= enable_debug= enable_syslog= leave_on_terminate=
		disable_update_check= addresses.http ports.http acl.enabled autopilot limits `
)

var vocabulary = sync.OnceValue(func() []classKeys {
	return []classKeys{
		{consulAgent, nomadOrConsul + `node_name= node_id= server=true server=false bootstrap=true bootstrap=false
			bootstrap_expect= client_addr= advertise_addr= advertise_addr_wan= retry_join retry_join_wan start_join
			start_join_wan encrypt= encrypt_verify_incoming= encrypt_verify_outgoing= primary_datacenter=
			ui_config ui= connect.enabled connect.ca_provider connect.ca_config auto_encrypt auto_config peering
			performance recursors dns_config node_meta rejoin_after_leave= skip_leave_on_interrupt= raft_protocol=
			enable_script_checks= enable_local_script_checks= enable_central_service_config= config_entries
			verify_incoming= verify_incoming_rpc= verify_incoming_https= verify_outgoing= verify_server_hostname=
			ca_file= ca_path= cert_file= key_file= tls.defaults tls.grpc tls.https tls.internal_rpc
			acl_datacenter= acl_default_policy= acl_down_policy= acl_token= acl_agent_token= acl_master_token=
			acl_agent_master_token= acl_replication_token= acl.tokens acl.default_policy acl.down_policy
			acl.enable_token_persistence acl.enable_token_replication ports.grpc ports.grpc_tls ports.https ports.dns
			ports.serf_lan ports.serf_wan ports.server addresses.https addresses.grpc addresses.dns`},
		{class{nomad, sortAgent}, nomadOrConsul + `region= plugin_dir= advertise.http advertise.rpc advertise.serf
			server.enabled server.bootstrap_expect server.server_join server.encrypt server.authoritative_region
			server.retry_join server_join client.enabled client.servers client.server_join client.options client.meta
			client.network_interface client.cni_path client.host_volume client.host_network client.template
			client.node_class client.node_pool plugin.*.config ports.rpc ports.serf addresses.rpc addresses.serf
			tls.http tls.rpc tls.ca_file tls.cert_file tls.verify_server_hostname tls.verify_https_client
			acl.replication_token consul.address consul.token consul.ssl consul.ca_file consul.grpc_address
			consul.grpc_ca_file consul.auto_advertise consul.server_auto_join consul.client_auto_join
			consul.service_identity consul.task_identity consul.service_auth_method consul.task_auth_method
			consul.allow_unauthenticated consul.server_service_name vault.enabled vault.address vault.token
			vault.create_from_role vault.default_identity vault.jwt_auth_backend_path`},
		{vaultAgent, anyAgent + `ui= api_addr= cluster_addr= disable_mlock= storage.* storage.raft storage.consul
			storage.file ha_storage backend.*.path listener.* listener.tcp seal.* seal.awskms seal.transit
			service_registration auto_auth auto_auth.method auto_auth.sink vault.retry pid_file= exit_after_auth=
			default_lease_ttl= max_lease_ttl= plugin_directory=`},
		{class{consul, sortPolicy}, `acl=read acl=write operator= keyring= mesh= peering= agent.*.policy node.*.policy
			service.*.policy service.*.intentions key.*.policy event.*.policy query.*.policy session.*.policy
			agent_prefix node_prefix service_prefix key_prefix event_prefix query_prefix session_prefix
			namespace_prefix partition_prefix namespace.*.service_prefix namespace.*.acl`},
		{class{nomad, sortPolicy}, `namespace.*.policy namespace.*.capabilities namespace.*.variables node.policy
			agent.policy operator.policy quota.policy plugin.policy host_volume.*.policy node_pool.*.policy`},
		{class{vault, sortPolicy}, `path.*.capabilities path.*.policy`},
		{nomadJob, `job.* job.*.group job.*.datacenters group.* task.* Job.TaskGroups TaskGroups datacenters driver=
			network.mode network.port config.image config.command template.data template.destination
			constraint.attribute resources.cpu resources.memory identity.aud identity.name identity.env
			vault.policies vault.role vault.change_mode service.provider service.*.sidecar_service service.*.native
			service.name service.port connect.sidecar_service connect.sidecar_task connect.gateway sidecar_service
			sidecar_task artifact.source volume.*.source volume_mount`},
		{class{consul, "service"}, `service.name service.port service.id service.token service.address service.kind
			service.checks service.*.sidecar_service services.name services.port`},
		{class{consul, "config-entry"}, configEntryKinds("Kind=") + configEntryKinds("kind=")},
		{class{consul, sortAuthMethod}, `JWKSURL= JWKSCACert= JWTSupportedAlgs JWTValidationPubKeys BoundAudiences ClaimMappings
			Config.JWKSURL Config.JWTSupportedAlgs Config.JWTValidationPubKeys Config.BoundAudiences
			Config.ClaimMappings Config.ServiceAccountJWT Config.BoundIAMPrincipalARNs Type=jwt Type=kubernetes Type=aws-iam`},
		{class{nomad, sortAuthMethod}, `Type=JWT Type=OIDC Config.BoundAudiences Config.ClaimMappings Config.JWKSURL
			Config.SigningAlgs Config.OIDCClientID Default=`},
		{vaultRole, `jwks_url= jwt_supported_algs oidc_discovery_url= bound_audiences bound_claims
			user_claim= role_type= bound_iam_principal_arn sts_endpoint= sts_region= kubernetes_host=
			bound_service_account_names allowed_policies disallowed_policies token_policies`},
		{class{consul, sortBindingRule}, `BindType= BindName=`},
		{class{consul, sortToken}, `AccessorID= Local= ServiceIdentities NodeIdentities`},
		{class{nomad, sortToken}, `AccessorID= Global= Type=client Type=management`},
		{vaultToken, `creation_ttl= identity_policies issue_time= token_accessor= token_duration= token_renewable=`},
		{envoyBootstrap, `static_resources staticResources dynamic_resources dynamicResources ads_config
			admin.access_log_path node.cluster stats_config layered_runtime clusters.connect_timeout`},
		{installConfig, `baseDomain= controlPlane pullSecret= platform.aws credentialsMode=`},
		{class{"terraform", sortProvider}, `provider.* provider.aws terraform.required_providers terraform.backend`},
		{class{consul, sortHelmValues}, `global.datacenter global.acls global.gossipEncryption global.federation
			global.imageK8S global.*.enableAutoEncrypt connectInject meshGateway syncCatalog
			externalServers server.bootstrapExpect`},
		{class{vault, sortHelmValues}, `global.tlsDisable injector server.ha server.standalone server.dataStorage`},
	}
})

func configEntryKinds(prefix string) string {
	paths := ""
	for _, kind := range [...]string{
		"proxy-defaults", "service-defaults", "service-router", "service-splitter", "service-resolver",
		"service-intentions", "ingress-gateway", "terminating-gateway", "api-gateway", "http-route", "tcp-route",
		"mesh", "exported-services", "jwt-provider",
	} {
		paths += " " + prefix + kind
	}
	return paths
}
